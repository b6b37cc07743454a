# Written by ui/compile.py from ui/post_dialog.ui (d393becb9dc7f210). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import QComboBox, QDialog, QHBoxLayout, QPlainTextEdit, QPushButton, QRadioButton, QSpinBox, QVBoxLayout, QWidget

from gm_companion.desktop.dialogs.sharing.chooser import Chooser

from gm_companion.desktop.widgets.text import Label

from gm_companion.desktop.widgets.dialog_size import size_for_text

class Ui_PostDialog(object):
    def setupUi(self, PostDialog: QDialog) -> None:
        if not PostDialog.objectName():
            PostDialog.setObjectName(u"PostDialog")
        PostDialog.setWindowModality(Qt.WindowModality.WindowModal)
        size_for_text(PostDialog, 1000, 640)
        self.layout = QVBoxLayout(PostDialog)
        self.layout.setObjectName(u"layout")
        self.panes = QHBoxLayout()
        self.panes.setObjectName(u"panes")
        self.choices = QVBoxLayout()
        self.choices.setObjectName(u"choices")
        self.documents_label = Label(PostDialog)
        self.documents_label.setObjectName(u"documents_label")

        self.choices.addWidget(self.documents_label)

        self.documents = Chooser(PostDialog)
        self.documents.setObjectName(u"documents")
        self.documents.setMinimumSize(QSize(300, 0))

        self.choices.addWidget(self.documents)

        self.for_players = QRadioButton(PostDialog)
        self.for_players.setObjectName(u"for_players")
        self.for_players.setChecked(True)

        self.choices.addWidget(self.for_players)

        self.for_gm = QRadioButton(PostDialog)
        self.for_gm.setObjectName(u"for_gm")

        self.choices.addWidget(self.for_gm)

        self.format_row = QHBoxLayout()
        self.format_row.setObjectName(u"format_row")
        self.format_label = Label(PostDialog)
        self.format_label.setObjectName(u"format_label")

        self.format_row.addWidget(self.format_label)

        self.format = QComboBox(PostDialog)
        self.format.setObjectName(u"format")

        self.format_row.addWidget(self.format)

        self.format_row.setStretch(1, 1)

        self.choices.addLayout(self.format_row)


        self.panes.addLayout(self.choices)

        self.preview = QPlainTextEdit(PostDialog)
        self.preview.setObjectName(u"preview")
        self.preview.setTabChangesFocus(True)
        self.preview.setReadOnly(True)

        self.panes.addWidget(self.preview)

        self.panes.setStretch(1, 1)

        self.layout.addLayout(self.panes)

        self.buttons = QHBoxLayout()
        self.buttons.setObjectName(u"buttons")
        self.status = Label(PostDialog)
        self.status.setObjectName(u"status")
        self.status.setWordWrap(True)

        self.buttons.addWidget(self.status)

        self.piece_label = Label(PostDialog)
        self.piece_label.setObjectName(u"piece_label")

        self.buttons.addWidget(self.piece_label)

        self.piece = QSpinBox(PostDialog)
        self.piece.setObjectName(u"piece")
        self.piece.setMinimum(1)

        self.buttons.addWidget(self.piece)

        self.narrate_button = QPushButton(PostDialog)
        self.narrate_button.setObjectName(u"narrate_button")
        self.narrate_button.setAutoDefault(False)

        self.buttons.addWidget(self.narrate_button)

        self.close_button = QPushButton(PostDialog)
        self.close_button.setObjectName(u"close_button")
        self.close_button.setAutoDefault(False)

        self.buttons.addWidget(self.close_button)

        self.copy_button = QPushButton(PostDialog)
        self.copy_button.setObjectName(u"copy_button")

        self.buttons.addWidget(self.copy_button)

        self.buttons.setStretch(0, 1)

        self.layout.addLayout(self.buttons)

        self.layout.setStretch(0, 1)
#if QT_CONFIG(shortcut)
        self.documents_label.setBuddy(self.documents)
        self.format_label.setBuddy(self.format)
        self.piece_label.setBuddy(self.piece)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.documents, self.for_players)
        QWidget.setTabOrder(self.for_players, self.for_gm)
        QWidget.setTabOrder(self.for_gm, self.format)
        QWidget.setTabOrder(self.format, self.preview)
        QWidget.setTabOrder(self.preview, self.piece)
        QWidget.setTabOrder(self.piece, self.narrate_button)
        QWidget.setTabOrder(self.narrate_button, self.close_button)
        QWidget.setTabOrder(self.close_button, self.copy_button)

        self.retranslateUi(PostDialog)

        self.copy_button.setDefault(True)


        QMetaObject.connectSlotsByName(PostDialog)
    # setupUi

    def retranslateUi(self, PostDialog: QDialog) -> None:
        PostDialog.setWindowTitle(QCoreApplication.translate("PostDialog", u"Copy as a post", None))
        self.documents_label.setText(QCoreApplication.translate("PostDialog", u"&What to post", None))
#if QT_CONFIG(accessibility)
        self.documents.setAccessibleName(QCoreApplication.translate("PostDialog", u"Document", None))
#endif // QT_CONFIG(accessibility)
        self.for_players.setText(QCoreApplication.translate("PostDialog", u"P&layers\u2019 copy, with no secrets", None))
        self.for_gm.setText(QCoreApplication.translate("PostDialog", u"&GM\u2019s copy, with everything", None))
        self.format_label.setText(QCoreApplication.translate("PostDialog", u"&Format", None))
#if QT_CONFIG(accessibility)
        self.format.setAccessibleName(QCoreApplication.translate("PostDialog", u"Format", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.preview.setAccessibleName(QCoreApplication.translate("PostDialog", u"Preview", None))
#endif // QT_CONFIG(accessibility)
        self.piece_label.setText(QCoreApplication.translate("PostDialog", u"P&iece", None))
#if QT_CONFIG(accessibility)
        self.piece.setAccessibleName(QCoreApplication.translate("PostDialog", u"Piece", None))
#endif // QT_CONFIG(accessibility)
        self.narrate_button.setText(QCoreApplication.translate("PostDialog", u"&Narration\u2026", None))
        self.close_button.setText(QCoreApplication.translate("PostDialog", u"Close", None))
        self.copy_button.setText(QCoreApplication.translate("PostDialog", u"&Copy", None))
    # retranslateUi
