# Written by ui/compile.py from ui/import_dialog.ui (b44f1f3f076986ac). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QDialog, QDialogButtonBox, QGridLayout, QHBoxLayout, QPlainTextEdit, QProgressBar, QSpinBox, QVBoxLayout, QWidget

from gm_companion.desktop.dialogs.importing.preview import Preview

from gm_companion.desktop.widgets.text import Label

from gm_companion.desktop.widgets.dialog_size import size_for_text

class Ui_ImportDialog(object):
    def setupUi(self, ImportDialog: QDialog) -> None:
        if not ImportDialog.objectName():
            ImportDialog.setObjectName(u"ImportDialog")
        size_for_text(ImportDialog, 1040, 620)
        self.body = QVBoxLayout(ImportDialog)
        self.body.setSpacing(10)
        self.body.setObjectName(u"body")
        self.choices = QGridLayout()
        self.choices.setObjectName(u"choices")
        self.choices.setVerticalSpacing(2)
        self.contents_label = Label(ImportDialog)
        self.contents_label.setObjectName(u"contents_label")
        self.contents_label.setProperty(u"role", u"muted")

        self.choices.addWidget(self.contents_label, 0, 0, 1, 1)

        self.contents = QComboBox(ImportDialog)
        self.contents.setObjectName(u"contents")

        self.choices.addWidget(self.contents, 1, 0, 1, 1)

        self.game_label = Label(ImportDialog)
        self.game_label.setObjectName(u"game_label")
        self.game_label.setProperty(u"role", u"muted")

        self.choices.addWidget(self.game_label, 0, 1, 1, 1)

        self.game = QComboBox(ImportDialog)
        self.game.setObjectName(u"game")

        self.choices.addWidget(self.game, 1, 1, 1, 1)

        self.sheet_label = Label(ImportDialog)
        self.sheet_label.setObjectName(u"sheet_label")
        self.sheet_label.setProperty(u"role", u"muted")

        self.choices.addWidget(self.sheet_label, 0, 2, 1, 1)

        self.sheet = QComboBox(ImportDialog)
        self.sheet.setObjectName(u"sheet")
        self.sheet.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.sheet.setMinimumContentsLength(8)

        self.choices.addWidget(self.sheet, 1, 2, 1, 1)

        self.header_row_label = Label(ImportDialog)
        self.header_row_label.setObjectName(u"header_row_label")
        self.header_row_label.setProperty(u"role", u"muted")

        self.choices.addWidget(self.header_row_label, 0, 3, 1, 1)

        self.header_row = QSpinBox(ImportDialog)
        self.header_row.setObjectName(u"header_row")
        self.header_row.setKeyboardTracking(False)

        self.choices.addWidget(self.header_row, 1, 3, 1, 1)

        self.encoding_label = Label(ImportDialog)
        self.encoding_label.setObjectName(u"encoding_label")
        self.encoding_label.setProperty(u"role", u"muted")

        self.choices.addWidget(self.encoding_label, 0, 4, 1, 1)

        self.encoding = QComboBox(ImportDialog)
        self.encoding.setObjectName(u"encoding")
        self.encoding.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.encoding.setMinimumContentsLength(8)
        self.encoding.setMaxVisibleItems(20)

        self.choices.addWidget(self.encoding, 1, 4, 1, 1)

        self.doubt_label = Label(ImportDialog)
        self.doubt_label.setObjectName(u"doubt_label")
        self.doubt_label.setProperty(u"role", u"muted")

        self.choices.addWidget(self.doubt_label, 0, 5, 1, 1)

        self.doubt = QComboBox(ImportDialog)
        self.doubt.setObjectName(u"doubt")

        self.choices.addWidget(self.doubt, 1, 5, 1, 1)

        self.choices.setColumnStretch(0, 3)
        self.choices.setColumnStretch(1, 2)
        self.choices.setColumnStretch(2, 3)
        self.choices.setColumnStretch(3, 2)
        self.choices.setColumnStretch(4, 4)
        self.choices.setColumnStretch(5, 3)

        self.body.addLayout(self.choices)

        self.preview = Preview(ImportDialog)
        self.preview.setObjectName(u"preview")
        self.preview.setProperty(u"role", u"panel")
        self.preview.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.preview.setTabKeyNavigation(False)
        self.preview.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.preview.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.preview.setWordWrap(False)
        self.preview.setCornerButtonEnabled(False)

        self.body.addWidget(self.preview)

        self.status = Label(ImportDialog)
        self.status.setObjectName(u"status")
        self.status.setWordWrap(True)

        self.body.addWidget(self.status)

        self.remarks = QPlainTextEdit(ImportDialog)
        self.remarks.setObjectName(u"remarks")
        self.remarks.setVisible(False)
        self.remarks.setTabChangesFocus(True)
        self.remarks.setReadOnly(True)

        self.body.addWidget(self.remarks)

        self.foot = QHBoxLayout()
        self.foot.setObjectName(u"foot")
        self.promise = Label(ImportDialog)
        self.promise.setObjectName(u"promise")
        self.promise.setWordWrap(True)
        self.promise.setProperty(u"role", u"muted")

        self.foot.addWidget(self.promise)

        self.progress = QProgressBar(ImportDialog)
        self.progress.setObjectName(u"progress")
        self.progress.setTextVisible(False)

        self.foot.addWidget(self.progress)

        self.buttons = QDialogButtonBox(ImportDialog)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel)

        self.foot.addWidget(self.buttons)

        self.foot.setStretch(0, 1)

        self.body.addLayout(self.foot)

        self.body.setStretch(1, 3)
        self.body.setStretch(3, 1)
#if QT_CONFIG(shortcut)
        self.contents_label.setBuddy(self.contents)
        self.game_label.setBuddy(self.game)
        self.sheet_label.setBuddy(self.sheet)
        self.header_row_label.setBuddy(self.header_row)
        self.encoding_label.setBuddy(self.encoding)
        self.doubt_label.setBuddy(self.doubt)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.contents, self.game)
        QWidget.setTabOrder(self.game, self.sheet)
        QWidget.setTabOrder(self.sheet, self.header_row)
        QWidget.setTabOrder(self.header_row, self.encoding)
        QWidget.setTabOrder(self.encoding, self.doubt)
        QWidget.setTabOrder(self.doubt, self.preview)
        QWidget.setTabOrder(self.preview, self.remarks)

        self.retranslateUi(ImportDialog)
        self.buttons.accepted.connect(ImportDialog.accept)
        self.buttons.rejected.connect(ImportDialog.reject)

        QMetaObject.connectSlotsByName(ImportDialog)
    # setupUi

    def retranslateUi(self, ImportDialog: QDialog) -> None:
        ImportDialog.setWindowTitle(QCoreApplication.translate("ImportDialog", u"Import", None))
        self.contents_label.setText(QCoreApplication.translate("ImportDialog", u"Import &as", None))
#if QT_CONFIG(accessibility)
        self.contents.setAccessibleName(QCoreApplication.translate("ImportDialog", u"Import as", None))
#endif // QT_CONFIG(accessibility)
        self.game_label.setText(QCoreApplication.translate("ImportDialog", u"&Game", None))
#if QT_CONFIG(accessibility)
        self.game.setAccessibleName(QCoreApplication.translate("ImportDialog", u"Game", None))
#endif // QT_CONFIG(accessibility)
        self.sheet_label.setText(QCoreApplication.translate("ImportDialog", u"&Sheet", None))
#if QT_CONFIG(accessibility)
        self.sheet.setAccessibleName(QCoreApplication.translate("ImportDialog", u"Sheet", None))
#endif // QT_CONFIG(accessibility)
        self.header_row_label.setText(QCoreApplication.translate("ImportDialog", u"&Header row", None))
#if QT_CONFIG(accessibility)
        self.header_row.setAccessibleName(QCoreApplication.translate("ImportDialog", u"Header row", None))
#endif // QT_CONFIG(accessibility)
        self.header_row.setSpecialValueText(QCoreApplication.translate("ImportDialog", u"None", None))
        self.encoding_label.setText(QCoreApplication.translate("ImportDialog", u"&Encoding", None))
#if QT_CONFIG(accessibility)
        self.encoding.setAccessibleName(QCoreApplication.translate("ImportDialog", u"Encoding", None))
#endif // QT_CONFIG(accessibility)
        self.doubt_label.setText(QCoreApplication.translate("ImportDialog", u"&Numbers", None))
#if QT_CONFIG(accessibility)
        self.doubt.setAccessibleName(QCoreApplication.translate("ImportDialog", u"Numbers", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.preview.setAccessibleName(QCoreApplication.translate("ImportDialog", u"The first rows of the file", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.remarks.setAccessibleName(QCoreApplication.translate("ImportDialog", u"What is skipped, and why", None))
#endif // QT_CONFIG(accessibility)
        self.promise.setText(QCoreApplication.translate("ImportDialog", u"People are matched by name. Nobody is removed, and a blank cell changes nothing.", None))
#if QT_CONFIG(accessibility)
        self.progress.setAccessibleName(QCoreApplication.translate("ImportDialog", u"Progress", None))
#endif // QT_CONFIG(accessibility)
    # retranslateUi
