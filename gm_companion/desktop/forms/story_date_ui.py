# Written by ui/compile.py from ui/story_date.ui (4a31c1cc10d9863a). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QLineEdit, QWidget

from gm_companion.desktop.widgets.date_field import DateField

from gm_companion.desktop.widgets.text import Label

class Ui_StoryDate(object):
    def setupUi(self, StoryDate: QDialog) -> None:
        if not StoryDate.objectName():
            StoryDate.setObjectName(u"StoryDate")
        self.grid = QGridLayout(StoryDate)
        self.grid.setObjectName(u"grid")
        self.grid.setHorizontalSpacing(8)
        self.grid.setVerticalSpacing(8)
        self.grid.setContentsMargins(14, 14, 14, 14)
        self.date_label = Label(StoryDate)
        self.date_label.setObjectName(u"date_label")
        self.date_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.date_label, 0, 0, 1, 1)

        self.date = DateField(StoryDate)
        self.date.setObjectName(u"date")

        self.grid.addWidget(self.date, 1, 0, 1, 1)

        self.in_world_label = Label(StoryDate)
        self.in_world_label.setObjectName(u"in_world_label")
        self.in_world_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.in_world_label, 0, 1, 1, 1)

        self.in_world = QLineEdit(StoryDate)
        self.in_world.setObjectName(u"in_world")
        self.in_world.setMaxLength(80)

        self.grid.addWidget(self.in_world, 1, 1, 1, 1)

        self.advice = Label(StoryDate)
        self.advice.setObjectName(u"advice")
        self.advice.setProperty(u"role", u"muted")
        self.advice.setWordWrap(True)

        self.grid.addWidget(self.advice, 2, 0, 1, 2)

        self.buttons = QDialogButtonBox(StoryDate)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.grid.addWidget(self.buttons, 3, 0, 1, 2)

        self.grid.setColumnStretch(0, 2)
        self.grid.setColumnStretch(1, 3)
#if QT_CONFIG(shortcut)
        self.date_label.setBuddy(self.date)
        self.in_world_label.setBuddy(self.in_world)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.date, self.in_world)

        self.retranslateUi(StoryDate)

        QMetaObject.connectSlotsByName(StoryDate)
    # setupUi

    def retranslateUi(self, StoryDate: QDialog) -> None:
        StoryDate.setWindowTitle(QCoreApplication.translate("StoryDate", u"Story date", None))
        self.date_label.setText(QCoreApplication.translate("StoryDate", u"Today in the story", None))
#if QT_CONFIG(accessibility)
        self.date.setAccessibleName(QCoreApplication.translate("StoryDate", u"Story date", None))
#endif // QT_CONFIG(accessibility)
        self.in_world_label.setText(QCoreApplication.translate("StoryDate", u"Printed as", None))
#if QT_CONFIG(accessibility)
        self.in_world.setAccessibleName(QCoreApplication.translate("StoryDate", u"Printed as", None))
#endif // QT_CONFIG(accessibility)
        self.in_world.setPlaceholderText(QCoreApplication.translate("StoryDate", u"Optional: 3rd of Frostmoon", None))
        self.advice.setText(QCoreApplication.translate("StoryDate", u"Awards, notes, title changes, new shows and bouts outside a show take this date. It moves on by itself when a later show or booth day starts.", None))
    # retranslateUi
