# Written by ui/compile.py from ui/roster_import.ui (4bcbce0cffa9bd46). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QDialog, QDialogButtonBox, QGridLayout, QHBoxLayout, QLabel, QPlainTextEdit, QProgressBar, QSpinBox, QVBoxLayout, QWidget

from gm_companion.desktop.dialogs.importing.preview import Preview

class Ui_RosterImport(object):
    def setupUi(self, RosterImport: QDialog) -> None:
        if not RosterImport.objectName():
            RosterImport.setObjectName(u"RosterImport")
        RosterImport.resize(1040, 620)
        self.body = QVBoxLayout(RosterImport)
        self.body.setSpacing(10)
        self.body.setObjectName(u"body")
        self.choices = QGridLayout()
        self.choices.setObjectName(u"choices")
        self.choices.setVerticalSpacing(2)
        self.game_label = QLabel(RosterImport)
        self.game_label.setTextFormat(Qt.TextFormat.PlainText)
        self.game_label.setObjectName(u"game_label")
        self.game_label.setProperty(u"role", u"muted")

        self.choices.addWidget(self.game_label, 0, 0, 1, 1)

        self.game = QComboBox(RosterImport)
        self.game.setObjectName(u"game")

        self.choices.addWidget(self.game, 1, 0, 1, 1)

        self.sheet_label = QLabel(RosterImport)
        self.sheet_label.setTextFormat(Qt.TextFormat.PlainText)
        self.sheet_label.setObjectName(u"sheet_label")
        self.sheet_label.setProperty(u"role", u"muted")

        self.choices.addWidget(self.sheet_label, 0, 1, 1, 1)

        self.sheet = QComboBox(RosterImport)
        self.sheet.setObjectName(u"sheet")
        self.sheet.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.sheet.setMinimumContentsLength(8)

        self.choices.addWidget(self.sheet, 1, 1, 1, 1)

        self.header_row_label = QLabel(RosterImport)
        self.header_row_label.setTextFormat(Qt.TextFormat.PlainText)
        self.header_row_label.setObjectName(u"header_row_label")
        self.header_row_label.setProperty(u"role", u"muted")

        self.choices.addWidget(self.header_row_label, 0, 2, 1, 1)

        self.header_row = QSpinBox(RosterImport)
        self.header_row.setObjectName(u"header_row")
        self.header_row.setKeyboardTracking(False)

        self.choices.addWidget(self.header_row, 1, 2, 1, 1)

        self.encoding_label = QLabel(RosterImport)
        self.encoding_label.setTextFormat(Qt.TextFormat.PlainText)
        self.encoding_label.setObjectName(u"encoding_label")
        self.encoding_label.setProperty(u"role", u"muted")

        self.choices.addWidget(self.encoding_label, 0, 3, 1, 1)

        self.encoding = QComboBox(RosterImport)
        self.encoding.setObjectName(u"encoding")
        self.encoding.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.encoding.setMinimumContentsLength(8)
        self.encoding.setMaxVisibleItems(20)

        self.choices.addWidget(self.encoding, 1, 3, 1, 1)

        self.decimal_mark_label = QLabel(RosterImport)
        self.decimal_mark_label.setTextFormat(Qt.TextFormat.PlainText)
        self.decimal_mark_label.setObjectName(u"decimal_mark_label")
        self.decimal_mark_label.setProperty(u"role", u"muted")

        self.choices.addWidget(self.decimal_mark_label, 0, 4, 1, 1)

        self.decimal_mark = QComboBox(RosterImport)
        self.decimal_mark.setObjectName(u"decimal_mark")

        self.choices.addWidget(self.decimal_mark, 1, 4, 1, 1)

        self.choices.setColumnStretch(0, 2)
        self.choices.setColumnStretch(1, 3)
        self.choices.setColumnStretch(2, 2)
        self.choices.setColumnStretch(3, 5)
        self.choices.setColumnStretch(4, 2)

        self.body.addLayout(self.choices)

        self.preview = Preview(RosterImport)
        self.preview.setObjectName(u"preview")
        self.preview.setProperty(u"role", u"panel")
        self.preview.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.preview.setTabKeyNavigation(False)
        self.preview.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.preview.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.preview.setWordWrap(False)
        self.preview.setCornerButtonEnabled(False)

        self.body.addWidget(self.preview)

        self.status = QLabel(RosterImport)
        self.status.setTextFormat(Qt.TextFormat.PlainText)
        self.status.setObjectName(u"status")
        self.status.setWordWrap(True)

        self.body.addWidget(self.status)

        self.remarks = QPlainTextEdit(RosterImport)
        self.remarks.setObjectName(u"remarks")
        self.remarks.setVisible(False)
        self.remarks.setTabChangesFocus(True)
        self.remarks.setReadOnly(True)

        self.body.addWidget(self.remarks)

        self.foot = QHBoxLayout()
        self.foot.setObjectName(u"foot")
        self.promise = QLabel(RosterImport)
        self.promise.setTextFormat(Qt.TextFormat.PlainText)
        self.promise.setObjectName(u"promise")
        self.promise.setWordWrap(True)
        self.promise.setProperty(u"role", u"muted")

        self.foot.addWidget(self.promise)

        self.progress = QProgressBar(RosterImport)
        self.progress.setObjectName(u"progress")
        self.progress.setTextVisible(False)

        self.foot.addWidget(self.progress)

        self.buttons = QDialogButtonBox(RosterImport)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel)

        self.foot.addWidget(self.buttons)

        self.foot.setStretch(0, 1)

        self.body.addLayout(self.foot)

        self.body.setStretch(1, 3)
        self.body.setStretch(3, 1)
#if QT_CONFIG(shortcut)
        self.game_label.setBuddy(self.game)
        self.sheet_label.setBuddy(self.sheet)
        self.header_row_label.setBuddy(self.header_row)
        self.encoding_label.setBuddy(self.encoding)
        self.decimal_mark_label.setBuddy(self.decimal_mark)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.game, self.sheet)
        QWidget.setTabOrder(self.sheet, self.header_row)
        QWidget.setTabOrder(self.header_row, self.encoding)
        QWidget.setTabOrder(self.encoding, self.decimal_mark)
        QWidget.setTabOrder(self.decimal_mark, self.preview)
        QWidget.setTabOrder(self.preview, self.remarks)

        self.retranslateUi(RosterImport)
        self.buttons.accepted.connect(RosterImport.accept)
        self.buttons.rejected.connect(RosterImport.reject)

        QMetaObject.connectSlotsByName(RosterImport)
    # setupUi

    def retranslateUi(self, RosterImport: QDialog) -> None:
        RosterImport.setWindowTitle(QCoreApplication.translate("RosterImport", u"Import Roster", None))
        self.game_label.setText(QCoreApplication.translate("RosterImport", u"&Game", None))
#if QT_CONFIG(accessibility)
        self.game.setAccessibleName(QCoreApplication.translate("RosterImport", u"Game", None))
#endif // QT_CONFIG(accessibility)
        self.sheet_label.setText(QCoreApplication.translate("RosterImport", u"&Sheet", None))
#if QT_CONFIG(accessibility)
        self.sheet.setAccessibleName(QCoreApplication.translate("RosterImport", u"Sheet", None))
#endif // QT_CONFIG(accessibility)
        self.header_row_label.setText(QCoreApplication.translate("RosterImport", u"&Header row", None))
#if QT_CONFIG(accessibility)
        self.header_row.setAccessibleName(QCoreApplication.translate("RosterImport", u"Header row", None))
#endif // QT_CONFIG(accessibility)
        self.header_row.setSpecialValueText(QCoreApplication.translate("RosterImport", u"None", None))
        self.encoding_label.setText(QCoreApplication.translate("RosterImport", u"&Encoding", None))
#if QT_CONFIG(accessibility)
        self.encoding.setAccessibleName(QCoreApplication.translate("RosterImport", u"Encoding", None))
#endif // QT_CONFIG(accessibility)
        self.decimal_mark_label.setText(QCoreApplication.translate("RosterImport", u"&Numbers", None))
#if QT_CONFIG(accessibility)
        self.decimal_mark.setAccessibleName(QCoreApplication.translate("RosterImport", u"Numbers", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.preview.setAccessibleName(QCoreApplication.translate("RosterImport", u"The first rows of the file", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.remarks.setAccessibleName(QCoreApplication.translate("RosterImport", u"What is skipped, and why", None))
#endif // QT_CONFIG(accessibility)
        self.promise.setText(QCoreApplication.translate("RosterImport", u"People are matched by name. Nobody is removed, and a blank cell changes nothing.", None))
#if QT_CONFIG(accessibility)
        self.progress.setAccessibleName(QCoreApplication.translate("RosterImport", u"Progress", None))
#endif // QT_CONFIG(accessibility)
    # retranslateUi
