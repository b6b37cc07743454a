# Written by ui/compile.py from ui/team.ui (0b77b054901f95cd). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QPushButton, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.person_picker import PersonPicker
from gm_companion.desktop.widgets.row_list import RowList

from gm_companion.desktop.widgets.text import Label

class Ui_Team(object):
    def setupUi(self, Team: QWidget) -> None:
        if not Team.objectName():
            Team.setObjectName(u"Team")
        self.stack = QVBoxLayout(Team)
        self.stack.setSpacing(6)
        self.stack.setObjectName(u"stack")
        self.stack.setContentsMargins(0, 0, 0, 0)
        self.name_label = Label(Team)
        self.name_label.setObjectName(u"name_label")
        self.name_label.setProperty(u"role", u"small")

        self.stack.addWidget(self.name_label)

        self.name = QLineEdit(Team)
        self.name.setObjectName(u"name")

        self.stack.addWidget(self.name)

        self.members_label = Label(Team)
        self.members_label.setObjectName(u"members_label")
        self.members_label.setProperty(u"role", u"small")

        self.stack.addWidget(self.members_label)

        self.members = RowList(Team)
        self.members.setObjectName(u"members")

        self.stack.addWidget(self.members)

        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(8)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setContentsMargins(0, 0, 0, 0)
        self.picker = PersonPicker(Team)
        self.picker.setObjectName(u"picker")

        self.buttons.addWidget(self.picker)

        self.remove = QPushButton(Team)
        self.remove.setObjectName(u"remove")
        self.remove.setAutoDefault(False)

        self.buttons.addWidget(self.remove)

        self.buttons.setStretch(0, 1)

        self.stack.addLayout(self.buttons)

        self.stack.setStretch(3, 1)
#if QT_CONFIG(shortcut)
        self.name_label.setBuddy(self.name)
        self.members_label.setBuddy(self.members)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.name, self.members)
        QWidget.setTabOrder(self.members, self.picker)
        QWidget.setTabOrder(self.picker, self.remove)

        self.retranslateUi(Team)

        QMetaObject.connectSlotsByName(Team)
    # setupUi

    def retranslateUi(self, Team: QWidget) -> None:
        self.name_label.setText(QCoreApplication.translate("Team", u"Name", None))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(QCoreApplication.translate("Team", u"Team\u2019s name", None))
#endif // QT_CONFIG(accessibility)
        self.members_label.setText(QCoreApplication.translate("Team", u"Members", None))
#if QT_CONFIG(accessibility)
        self.members.setAccessibleName(QCoreApplication.translate("Team", u"Members", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.picker.setAccessibleName(QCoreApplication.translate("Team", u"Add a member", None))
#endif // QT_CONFIG(accessibility)
        self.picker.setPlaceholderText(QCoreApplication.translate("Team", u"Add a wrestler: type a name", None))
        self.remove.setText(QCoreApplication.translate("Team", u"Take out of the team", None))
        pass
    # retranslateUi
