# Written by ui/compile.py from ui/team_change.ui (2489e12919644620). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.date_field import DateField
from gm_companion.desktop.widgets.row_list import RowList

from gm_companion.desktop.widgets.text import Label

class Ui_TeamChange(object):
    def setupUi(self, TeamChange: QWidget) -> None:
        if not TeamChange.objectName():
            TeamChange.setObjectName(u"TeamChange")
        self.stack = QVBoxLayout(TeamChange)
        self.stack.setSpacing(6)
        self.stack.setObjectName(u"stack")
        self.stack.setContentsMargins(0, 0, 0, 0)
        self.changes = RowList(TeamChange)
        self.changes.setObjectName(u"changes")

        self.stack.addWidget(self.changes)

        self.date_row = QHBoxLayout()
        self.date_row.setSpacing(8)
        self.date_row.setObjectName(u"date_row")
        self.date_row.setContentsMargins(0, 0, 0, 0)
        self.date_label = Label(TeamChange)
        self.date_label.setObjectName(u"date_label")
        self.date_label.setProperty(u"role", u"muted")

        self.date_row.addWidget(self.date_label)

        self.date = DateField(TeamChange)
        self.date.setObjectName(u"date")

        self.date_row.addWidget(self.date)

        self.date_row.setStretch(1, 1)

        self.stack.addLayout(self.date_row)

        self.stack.setStretch(0, 1)
#if QT_CONFIG(shortcut)
        self.date_label.setBuddy(self.date)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.changes, self.date)

        self.retranslateUi(TeamChange)

        QMetaObject.connectSlotsByName(TeamChange)
    # setupUi

    def retranslateUi(self, TeamChange: QWidget) -> None:
#if QT_CONFIG(accessibility)
        self.changes.setAccessibleName(QCoreApplication.translate("TeamChange", u"Who joined and left", None))
#endif // QT_CONFIG(accessibility)
        self.date_label.setText(QCoreApplication.translate("TeamChange", u"Happened on", None))
#if QT_CONFIG(accessibility)
        self.date.setAccessibleName(QCoreApplication.translate("TeamChange", u"Day of the selected change", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
