# Written by ui/compile.py from ui/roster_screen.ui (57138d46f18539e5). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QAbstractItemView, QCheckBox, QFrame, QHBoxLayout, QLineEdit, QPushButton, QStackedWidget, QTabBar, QTableView, QVBoxLayout, QWidget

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
        self.layout_1 = QVBoxLayout(self.list_panel)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(10, 10, 10, 10)
        self.games = QTabBar(self.list_panel)
        self.games.setObjectName(u"games")

        self.layout_1.addWidget(self.games)

        self.layout_2 = QHBoxLayout()
        self.layout_2.setObjectName(u"layout_2")
        self.search = QLineEdit(self.list_panel)
        self.search.setObjectName(u"search")
        self.search.setClearButtonEnabled(True)

        self.layout_2.addWidget(self.search)

        self.show_retired = QCheckBox(self.list_panel)
        self.show_retired.setObjectName(u"show_retired")

        self.layout_2.addWidget(self.show_retired)


        self.layout_1.addLayout(self.layout_2)

        self.table = QTableView(self.list_panel)
        self.table.setObjectName(u"table")
        self.table.setSortingEnabled(True)
        self.table.setShowGrid(False)
        self.table.setWordWrap(False)
        self.table.setTabKeyNavigation(False)
        self.table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)

        self.layout_1.addWidget(self.table)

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


        self.layout_1.addLayout(self.layout_3)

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


        self.layout_1.addLayout(self.layout_4)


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
        QWidget.setTabOrder(self.show_retired, self.table)
        QWidget.setTabOrder(self.table, self.duplicate)
        QWidget.setTabOrder(self.duplicate, self.retire)
        QWidget.setTabOrder(self.retire, self.remove)
        QWidget.setTabOrder(self.remove, self.bring_in)
        QWidget.setTabOrder(self.bring_in, self.new_name)
        QWidget.setTabOrder(self.new_name, self.add)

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
        pass
    # retranslateUi
