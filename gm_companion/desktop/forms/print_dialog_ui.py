# Written by ui/compile.py from ui/print_dialog.ui (1ae32c5e50b7c706). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QHBoxLayout, QPushButton, QRadioButton, QVBoxLayout, QWidget

from gm_companion.desktop.dialogs.sharing.chooser import Chooser
from gm_companion.desktop.dialogs.sharing.preview import Preview

from gm_companion.desktop.widgets.text import Label

from gm_companion.desktop.widgets.dialog_size import size_for_text

class Ui_PrintDialog(object):
    def setupUi(self, PrintDialog: QDialog) -> None:
        if not PrintDialog.objectName():
            PrintDialog.setObjectName(u"PrintDialog")
        PrintDialog.setWindowModality(Qt.WindowModality.WindowModal)
        size_for_text(PrintDialog, 1100, 680)
        self.layout = QVBoxLayout(PrintDialog)
        self.layout.setObjectName(u"layout")
        self.panes = QHBoxLayout()
        self.panes.setObjectName(u"panes")
        self.choices = QVBoxLayout()
        self.choices.setObjectName(u"choices")
        self.documents_label = Label(PrintDialog)
        self.documents_label.setObjectName(u"documents_label")

        self.choices.addWidget(self.documents_label)

        self.documents = Chooser(PrintDialog)
        self.documents.setObjectName(u"documents")
        self.documents.setMinimumSize(QSize(300, 0))

        self.choices.addWidget(self.documents)

        self.for_players = QRadioButton(PrintDialog)
        self.for_players.setObjectName(u"for_players")
        self.for_players.setChecked(True)

        self.choices.addWidget(self.for_players)

        self.for_gm = QRadioButton(PrintDialog)
        self.for_gm.setObjectName(u"for_gm")

        self.choices.addWidget(self.for_gm)

        self.paper_row = QHBoxLayout()
        self.paper_row.setObjectName(u"paper_row")
        self.paper_label = Label(PrintDialog)
        self.paper_label.setObjectName(u"paper_label")

        self.paper_row.addWidget(self.paper_label)

        self.paper = QComboBox(PrintDialog)
        self.paper.setObjectName(u"paper")

        self.paper_row.addWidget(self.paper)

        self.paper_row.setStretch(1, 1)

        self.choices.addLayout(self.paper_row)

        self.save_ink = QCheckBox(PrintDialog)
        self.save_ink.setObjectName(u"save_ink")

        self.choices.addWidget(self.save_ink)


        self.panes.addLayout(self.choices)

        self.preview = Preview(PrintDialog)
        self.preview.setObjectName(u"preview")

        self.panes.addWidget(self.preview)

        self.panes.setStretch(1, 1)

        self.layout.addLayout(self.panes)

        self.buttons = QHBoxLayout()
        self.buttons.setObjectName(u"buttons")
        self.status = Label(PrintDialog)
        self.status.setObjectName(u"status")
        self.status.setWordWrap(True)

        self.buttons.addWidget(self.status)

        self.close_button = QPushButton(PrintDialog)
        self.close_button.setObjectName(u"close_button")
        self.close_button.setAutoDefault(False)

        self.buttons.addWidget(self.close_button)

        self.picture_button = QPushButton(PrintDialog)
        self.picture_button.setObjectName(u"picture_button")
        self.picture_button.setAutoDefault(False)

        self.buttons.addWidget(self.picture_button)

        self.pdf_button = QPushButton(PrintDialog)
        self.pdf_button.setObjectName(u"pdf_button")
        self.pdf_button.setAutoDefault(False)

        self.buttons.addWidget(self.pdf_button)

        self.print_button = QPushButton(PrintDialog)
        self.print_button.setObjectName(u"print_button")

        self.buttons.addWidget(self.print_button)

        self.buttons.setStretch(0, 1)

        self.layout.addLayout(self.buttons)

        self.layout.setStretch(0, 1)
#if QT_CONFIG(shortcut)
        self.documents_label.setBuddy(self.documents)
        self.paper_label.setBuddy(self.paper)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.documents, self.for_players)
        QWidget.setTabOrder(self.for_players, self.for_gm)
        QWidget.setTabOrder(self.for_gm, self.paper)
        QWidget.setTabOrder(self.paper, self.save_ink)
        QWidget.setTabOrder(self.save_ink, self.preview)
        QWidget.setTabOrder(self.preview, self.close_button)
        QWidget.setTabOrder(self.close_button, self.picture_button)
        QWidget.setTabOrder(self.picture_button, self.pdf_button)
        QWidget.setTabOrder(self.pdf_button, self.print_button)

        self.retranslateUi(PrintDialog)

        self.print_button.setDefault(True)


        QMetaObject.connectSlotsByName(PrintDialog)
    # setupUi

    def retranslateUi(self, PrintDialog: QDialog) -> None:
        PrintDialog.setWindowTitle(QCoreApplication.translate("PrintDialog", u"Print", None))
        self.documents_label.setText(QCoreApplication.translate("PrintDialog", u"&What to print", None))
#if QT_CONFIG(accessibility)
        self.documents.setAccessibleName(QCoreApplication.translate("PrintDialog", u"Document", None))
#endif // QT_CONFIG(accessibility)
        self.for_players.setText(QCoreApplication.translate("PrintDialog", u"P&layers\u2019 copy, with no secrets", None))
        self.for_gm.setText(QCoreApplication.translate("PrintDialog", u"&GM\u2019s copy, with everything", None))
        self.paper_label.setText(QCoreApplication.translate("PrintDialog", u"P&aper", None))
#if QT_CONFIG(accessibility)
        self.paper.setAccessibleName(QCoreApplication.translate("PrintDialog", u"Paper", None))
#endif // QT_CONFIG(accessibility)
        self.save_ink.setText(QCoreApplication.translate("PrintDialog", u"Save &ink: black outlines only", None))
#if QT_CONFIG(accessibility)
        self.preview.setAccessibleName(QCoreApplication.translate("PrintDialog", u"Preview", None))
#endif // QT_CONFIG(accessibility)
        self.close_button.setText(QCoreApplication.translate("PrintDialog", u"Close", None))
#if QT_CONFIG(tooltip)
        self.picture_button.setToolTip(QCoreApplication.translate("PrintDialog", u"Saves a one-page sheet, such as a poster, as a picture to post", None))
#endif // QT_CONFIG(tooltip)
        self.picture_button.setText(QCoreApplication.translate("PrintDialog", u"Save as P&NG\u2026", None))
        self.pdf_button.setText(QCoreApplication.translate("PrintDialog", u"&Save as PDF\u2026", None))
        self.print_button.setText(QCoreApplication.translate("PrintDialog", u"&Print\u2026", None))
    # retranslateUi
