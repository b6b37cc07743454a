# Written by ui/compile.py from ui/roster_screen.ui (3ea0793ea8a0f2d8). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QAbstractItemView, QCheckBox, QFrame, QHBoxLayout, QLineEdit, QPushButton, QStackedWidget, QTabBar, QVBoxLayout, QWidget

from gm_companion.desktop.screens.roster.list_view import PeopleList

class Ui_RosterScreen(object):
    def setupUi(self, RosterScreen: QWidget) -> None:
        if not RosterScreen.objectName():
            RosterScreen.setObjectName(u"RosterScreen")
        self.panes = QHBoxLayout(RosterScreen)
        self.panes.setObjectName(u"panes")
        self.panes.setContentsMargins(8, 8, 8, 8)
        self.list_panel = QFrame(RosterScreen)
        self.list_panel.setObjectName(u"list_panel")
        self.list_panel.setProperty(u"role", u"panel")
        self.list_layout = QVBoxLayout(self.list_panel)
        self.list_layout.setObjectName(u"list_layout")
        self.list_layout.setContentsMargins(10, 10, 10, 10)
        self.games = QTabBar(self.list_panel)
        self.games.setObjectName(u"games")

        self.list_layout.addWidget(self.games)

        self.layout_2 = QHBoxLayout()
        self.layout_2.setObjectName(u"layout_2")
        self.search = QLineEdit(self.list_panel)
        self.search.setObjectName(u"search")
        self.search.setClearButtonEnabled(True)

        self.layout_2.addWidget(self.search)

        self.show_retired = QCheckBox(self.list_panel)
        self.show_retired.setObjectName(u"show_retired")

        self.layout_2.addWidget(self.show_retired)

        self.show_sheet = QCheckBox(self.list_panel)
        self.show_sheet.setObjectName(u"show_sheet")

        self.layout_2.addWidget(self.show_sheet)

        self.columns = QPushButton(self.list_panel)
        self.columns.setObjectName(u"columns")

        self.layout_2.addWidget(self.columns)

        self.as_table = QPushButton(self.list_panel)
        self.as_table.setObjectName(u"as_table")
        self.as_table.setCheckable(True)

        self.layout_2.addWidget(self.as_table)


        self.list_layout.addLayout(self.layout_2)

        self.table = PeopleList(self.list_panel)
        self.table.setObjectName(u"table")
        self.table.setSortingEnabled(True)
        self.table.setShowGrid(False)
        self.table.setWordWrap(False)
        self.table.setTabKeyNavigation(False)
        self.table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)

        self.list_layout.addWidget(self.table)

        self.layout_3 = QHBoxLayout()
        self.layout_3.setSpacing(6)
        self.layout_3.setObjectName(u"layout_3")
        self.duplicate = QPushButton(self.list_panel)
        self.duplicate.setObjectName(u"duplicate")

        self.layout_3.addWidget(self.duplicate)

        self.retire = QPushButton(self.list_panel)
        self.retire.setObjectName(u"retire")

        self.layout_3.addWidget(self.retire)

        self.remove = QPushButton(self.list_panel)
        self.remove.setObjectName(u"remove")

        self.layout_3.addWidget(self.remove)

        self.bring_in = QPushButton(self.list_panel)
        self.bring_in.setObjectName(u"bring_in")

        self.layout_3.addWidget(self.bring_in)


        self.list_layout.addLayout(self.layout_3)

        self.layout_4 = QHBoxLayout()
        self.layout_4.setSpacing(6)
        self.layout_4.setObjectName(u"layout_4")
        self.new_name = QLineEdit(self.list_panel)
        self.new_name.setObjectName(u"new_name")

        self.layout_4.addWidget(self.new_name)

        self.add = QPushButton(self.list_panel)
        self.add.setObjectName(u"add")
        self.add.setProperty(u"role", u"primary")

        self.layout_4.addWidget(self.add)

        self.invent = QPushButton(self.list_panel)
        self.invent.setObjectName(u"invent")

        self.layout_4.addWidget(self.invent)


        self.list_layout.addLayout(self.layout_4)


        self.panes.addWidget(self.list_panel)

        self.detail_panel = QFrame(RosterScreen)
        self.detail_panel.setObjectName(u"detail_panel")
        self.detail_panel.setProperty(u"role", u"panel")
        self.layout_5 = QVBoxLayout(self.detail_panel)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(10, 10, 10, 10)
        self.pages = QStackedWidget(self.detail_panel)
        self.pages.setObjectName(u"pages")

        self.layout_5.addWidget(self.pages)


        self.panes.addWidget(self.detail_panel)

        QWidget.setTabOrder(self.search, self.show_retired)
        QWidget.setTabOrder(self.show_retired, self.show_sheet)
        QWidget.setTabOrder(self.show_sheet, self.columns)
        QWidget.setTabOrder(self.columns, self.as_table)
        QWidget.setTabOrder(self.as_table, self.table)
        QWidget.setTabOrder(self.table, self.duplicate)
        QWidget.setTabOrder(self.duplicate, self.retire)
        QWidget.setTabOrder(self.retire, self.remove)
        QWidget.setTabOrder(self.remove, self.bring_in)
        QWidget.setTabOrder(self.bring_in, self.new_name)
        QWidget.setTabOrder(self.new_name, self.add)
        QWidget.setTabOrder(self.add, self.invent)

        self.retranslateUi(RosterScreen)

        QMetaObject.connectSlotsByName(RosterScreen)
    # setupUi

    def retranslateUi(self, RosterScreen: QWidget) -> None:
#if QT_CONFIG(accessibility)
        self.games.setAccessibleName(QCoreApplication.translate("RosterScreen", u"Game", None))
#endif // QT_CONFIG(accessibility)
        self.search.setPlaceholderText(QCoreApplication.translate("RosterScreen", u"Search", None))
#if QT_CONFIG(accessibility)
        self.search.setAccessibleName(QCoreApplication.translate("RosterScreen", u"Search the roster", None))
#endif // QT_CONFIG(accessibility)
        self.show_retired.setText(QCoreApplication.translate("RosterScreen", u"Retired", None))
        self.show_sheet.setText(QCoreApplication.translate("RosterScreen", u"Sheet", None))
#if QT_CONFIG(tooltip)
        self.show_sheet.setToolTip(QCoreApplication.translate("RosterScreen", u"Show the chosen person\u2019s sheet beside the table.", None))
#endif // QT_CONFIG(tooltip)
        self.columns.setText(QCoreApplication.translate("RosterScreen", u"Columns", None))
        self.as_table.setText(QCoreApplication.translate("RosterScreen", u"Table", None))
#if QT_CONFIG(tooltip)
        self.as_table.setToolTip(QCoreApplication.translate("RosterScreen", u"Everyone in one table, to sort, edit, copy and paste (Ctrl+G)", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.table.setAccessibleName(QCoreApplication.translate("RosterScreen", u"People", None))
#endif // QT_CONFIG(accessibility)
        self.duplicate.setText(QCoreApplication.translate("RosterScreen", u"Duplicate", None))
        self.retire.setText(QCoreApplication.translate("RosterScreen", u"Retire", None))
        self.remove.setText(QCoreApplication.translate("RosterScreen", u"Delete", None))
        self.bring_in.setText(QCoreApplication.translate("RosterScreen", u"Import\u2026", None))
#if QT_CONFIG(accessibility)
        self.new_name.setAccessibleName(QCoreApplication.translate("RosterScreen", u"Name of a new person", None))
#endif // QT_CONFIG(accessibility)
        self.add.setText(QCoreApplication.translate("RosterScreen", u"Add", None))
        self.invent.setText(QCoreApplication.translate("RosterScreen", u"Invent\u2026", None))
#if QT_CONFIG(tooltip)
        self.invent.setToolTip(QCoreApplication.translate("RosterScreen", u"Invent an opponent or a whole roster (Ctrl+Shift+I)", None))
#endif // QT_CONFIG(tooltip)
        pass
    # retranslateUi
