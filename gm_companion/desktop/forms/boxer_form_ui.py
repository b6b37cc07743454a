# Written by ui/compile.py from ui/boxer_form.ui (ea9efae4b472dca2). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize
from PySide6.QtWidgets import QAbstractItemView, QGridLayout, QHBoxLayout, QLineEdit, QPushButton, QSizePolicy, QSpacerItem, QTableWidget, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.fields import SpinBox
from gm_companion.desktop.widgets.folding import Folding

from gm_companion.desktop.widgets.text import Label

class Ui_BoxerForm(object):
    def setupUi(self, BoxerForm: QWidget) -> None:
        if not BoxerForm.objectName():
            BoxerForm.setObjectName(u"BoxerForm")
        self.whole = QVBoxLayout(BoxerForm)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(0, 0, 0, 0)
        self.halves = Folding(BoxerForm)
        self.halves.setObjectName(u"halves")
        self.page = QHBoxLayout(self.halves)
        self.page.setSpacing(24)
        self.page.setObjectName(u"page")
        self.page.setContentsMargins(0, 0, 0, 0)
        self.sheet = QVBoxLayout()
        self.sheet.setSpacing(10)
        self.sheet.setObjectName(u"sheet")
        self.sheet.setContentsMargins(0, 0, 0, 0)
        self.traits_label = Label(self.halves)
        self.traits_label.setObjectName(u"traits_label")
        self.traits_label.setProperty(u"role", u"heading")

        self.sheet.addWidget(self.traits_label)

        self.traits = QGridLayout()
        self.traits.setSpacing(4)
        self.traits.setObjectName(u"traits")
        self.traits.setContentsMargins(0, 0, 0, 0)
        self.technique_label = Label(self.halves)
        self.technique_label.setObjectName(u"technique_label")
        self.technique_label.setProperty(u"role", u"muted")

        self.traits.addWidget(self.technique_label, 0, 0, 1, 1)

        self.power_label = Label(self.halves)
        self.power_label.setObjectName(u"power_label")
        self.power_label.setProperty(u"role", u"muted")

        self.traits.addWidget(self.power_label, 0, 1, 1, 1)

        self.cover_label = Label(self.halves)
        self.cover_label.setObjectName(u"cover_label")
        self.cover_label.setProperty(u"role", u"muted")

        self.traits.addWidget(self.cover_label, 0, 2, 1, 1)

        self.conditioning_label = Label(self.halves)
        self.conditioning_label.setObjectName(u"conditioning_label")
        self.conditioning_label.setProperty(u"role", u"muted")

        self.traits.addWidget(self.conditioning_label, 0, 3, 1, 1)

        self.technique = SpinBox(self.halves)
        self.technique.setObjectName(u"technique")
        self.technique.setMaximum(1000000000)
        self.technique.setMinimumSize(QSize(60, 0))

        self.traits.addWidget(self.technique, 1, 0, 1, 1)

        self.power = SpinBox(self.halves)
        self.power.setObjectName(u"power")
        self.power.setMaximum(1000000000)
        self.power.setMinimumSize(QSize(60, 0))

        self.traits.addWidget(self.power, 1, 1, 1, 1)

        self.cover = SpinBox(self.halves)
        self.cover.setObjectName(u"cover")
        self.cover.setMaximum(1000000000)
        self.cover.setMinimumSize(QSize(60, 0))

        self.traits.addWidget(self.cover, 1, 2, 1, 1)

        self.conditioning = SpinBox(self.halves)
        self.conditioning.setObjectName(u"conditioning")
        self.conditioning.setMaximum(1000000000)
        self.conditioning.setMinimumSize(QSize(60, 0))

        self.traits.addWidget(self.conditioning, 1, 3, 1, 1)

        self.traits.setColumnStretch(0, 1)
        self.traits.setColumnStretch(1, 1)
        self.traits.setColumnStretch(2, 1)
        self.traits.setColumnStretch(3, 1)

        self.sheet.addLayout(self.traits)

        self.stats_label = Label(self.halves)
        self.stats_label.setObjectName(u"stats_label")
        self.stats_label.setProperty(u"role", u"heading")

        self.sheet.addWidget(self.stats_label)

        self.stats = QGridLayout()
        self.stats.setSpacing(4)
        self.stats.setObjectName(u"stats")
        self.stats.setContentsMargins(0, 0, 0, 0)
        self.cash_label = Label(self.halves)
        self.cash_label.setObjectName(u"cash_label")
        self.cash_label.setProperty(u"role", u"muted")

        self.stats.addWidget(self.cash_label, 0, 0, 1, 1)

        self.rep_label = Label(self.halves)
        self.rep_label.setObjectName(u"rep_label")
        self.rep_label.setProperty(u"role", u"muted")

        self.stats.addWidget(self.rep_label, 0, 1, 1, 1)

        self.hope_label = Label(self.halves)
        self.hope_label.setObjectName(u"hope_label")
        self.hope_label.setProperty(u"role", u"muted")

        self.stats.addWidget(self.hope_label, 0, 2, 1, 1)

        self.pain_label = Label(self.halves)
        self.pain_label.setObjectName(u"pain_label")
        self.pain_label.setProperty(u"role", u"muted")

        self.stats.addWidget(self.pain_label, 0, 3, 1, 1)

        self.cash = SpinBox(self.halves)
        self.cash.setObjectName(u"cash")
        self.cash.setMaximum(1000000000)
        self.cash.setMinimumSize(QSize(60, 0))

        self.stats.addWidget(self.cash, 1, 0, 1, 1)

        self.rep = SpinBox(self.halves)
        self.rep.setObjectName(u"rep")
        self.rep.setMaximum(1000000000)
        self.rep.setMinimumSize(QSize(60, 0))

        self.stats.addWidget(self.rep, 1, 1, 1, 1)

        self.hope = SpinBox(self.halves)
        self.hope.setObjectName(u"hope")
        self.hope.setMaximum(1000000000)
        self.hope.setMinimumSize(QSize(60, 0))

        self.stats.addWidget(self.hope, 1, 2, 1, 1)

        self.pain = SpinBox(self.halves)
        self.pain.setObjectName(u"pain")
        self.pain.setMaximum(1000000000)
        self.pain.setMinimumSize(QSize(60, 0))

        self.stats.addWidget(self.pain, 1, 3, 1, 1)

        self.stats.setColumnStretch(0, 1)
        self.stats.setColumnStretch(1, 1)
        self.stats.setColumnStretch(2, 1)
        self.stats.setColumnStretch(3, 1)

        self.sheet.addLayout(self.stats)

        self.stats_hint = Label(self.halves)
        self.stats_hint.setObjectName(u"stats_hint")
        self.stats_hint.setProperty(u"role", u"small")
        self.stats_hint.setWordWrap(True)

        self.sheet.addWidget(self.stats_hint)

        self.connections_label = Label(self.halves)
        self.connections_label.setObjectName(u"connections_label")
        self.connections_label.setProperty(u"role", u"heading")

        self.sheet.addWidget(self.connections_label)

        self.connections = QTableWidget(self.halves)
        self.connections.setObjectName(u"connections")
        self.connections.setColumnCount(4)
        self.connections.setShowGrid(False)
        self.connections.setTabKeyNavigation(False)
        self.connections.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.connections.setMinimumSize(QSize(0, 90))

        self.sheet.addWidget(self.connections)

        self.connection_row = QHBoxLayout()
        self.connection_row.setSpacing(6)
        self.connection_row.setObjectName(u"connection_row")
        self.connection_row.setContentsMargins(0, 0, 0, 0)
        self.new_connection = QLineEdit(self.halves)
        self.new_connection.setObjectName(u"new_connection")
        self.new_connection.setProperty(u"role", u"roomy")

        self.connection_row.addWidget(self.new_connection)

        self.new_tie = QLineEdit(self.halves)
        self.new_tie.setObjectName(u"new_tie")
        self.new_tie.setProperty(u"role", u"roomy")

        self.connection_row.addWidget(self.new_tie)

        self.add_connection = QPushButton(self.halves)
        self.add_connection.setObjectName(u"add_connection")
        self.add_connection.setAutoDefault(False)

        self.connection_row.addWidget(self.add_connection)

        self.remove_connection = QPushButton(self.halves)
        self.remove_connection.setObjectName(u"remove_connection")
        self.remove_connection.setAutoDefault(False)

        self.connection_row.addWidget(self.remove_connection)


        self.sheet.addLayout(self.connection_row)


        self.page.addLayout(self.sheet)

        self.books = QVBoxLayout()
        self.books.setSpacing(10)
        self.books.setObjectName(u"books")
        self.books.setContentsMargins(0, 0, 0, 0)
        self.record_row = QHBoxLayout()
        self.record_row.setSpacing(8)
        self.record_row.setObjectName(u"record_row")
        self.record_row.setContentsMargins(0, 0, 0, 0)
        self.record_label = Label(self.halves)
        self.record_label.setObjectName(u"record_label")
        self.record_label.setProperty(u"role", u"heading")

        self.record_row.addWidget(self.record_label)

        self.spacer_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.record_row.addItem(self.spacer_1)

        self.record = Label(self.halves)
        self.record.setObjectName(u"record")

        self.record_row.addWidget(self.record)


        self.books.addLayout(self.record_row)

        self.ledger_label = Label(self.halves)
        self.ledger_label.setObjectName(u"ledger_label")
        self.ledger_label.setProperty(u"role", u"heading")

        self.books.addWidget(self.ledger_label)

        self.ledger = QVBoxLayout()
        self.ledger.setSpacing(8)
        self.ledger.setObjectName(u"ledger")
        self.ledger.setContentsMargins(0, 0, 0, 0)

        self.books.addLayout(self.ledger)

        self.books.setStretch(2, 1)

        self.page.addLayout(self.books)

        self.page.setStretch(0, 1)
        self.page.setStretch(1, 1)

        self.whole.addWidget(self.halves)

#if QT_CONFIG(shortcut)
        self.technique_label.setBuddy(self.technique)
        self.power_label.setBuddy(self.power)
        self.cover_label.setBuddy(self.cover)
        self.conditioning_label.setBuddy(self.conditioning)
        self.cash_label.setBuddy(self.cash)
        self.rep_label.setBuddy(self.rep)
        self.hope_label.setBuddy(self.hope)
        self.pain_label.setBuddy(self.pain)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.technique, self.power)
        QWidget.setTabOrder(self.power, self.cover)
        QWidget.setTabOrder(self.cover, self.conditioning)
        QWidget.setTabOrder(self.conditioning, self.cash)
        QWidget.setTabOrder(self.cash, self.rep)
        QWidget.setTabOrder(self.rep, self.hope)
        QWidget.setTabOrder(self.hope, self.pain)
        QWidget.setTabOrder(self.pain, self.connections)
        QWidget.setTabOrder(self.connections, self.new_connection)
        QWidget.setTabOrder(self.new_connection, self.new_tie)
        QWidget.setTabOrder(self.new_tie, self.add_connection)
        QWidget.setTabOrder(self.add_connection, self.remove_connection)

        self.retranslateUi(BoxerForm)

        QMetaObject.connectSlotsByName(BoxerForm)
    # setupUi

    def retranslateUi(self, BoxerForm: QWidget) -> None:
        self.traits_label.setText(QCoreApplication.translate("BoxerForm", u"Traits", None))
        self.technique_label.setText(QCoreApplication.translate("BoxerForm", u"Technique", None))
        self.power_label.setText(QCoreApplication.translate("BoxerForm", u"Power", None))
        self.cover_label.setText(QCoreApplication.translate("BoxerForm", u"Cover", None))
        self.conditioning_label.setText(QCoreApplication.translate("BoxerForm", u"Conditioning", None))
#if QT_CONFIG(accessibility)
        self.technique.setAccessibleName(QCoreApplication.translate("BoxerForm", u"Technique", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.power.setAccessibleName(QCoreApplication.translate("BoxerForm", u"Power", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.cover.setAccessibleName(QCoreApplication.translate("BoxerForm", u"Cover", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.conditioning.setAccessibleName(QCoreApplication.translate("BoxerForm", u"Conditioning", None))
#endif // QT_CONFIG(accessibility)
        self.stats_label.setText(QCoreApplication.translate("BoxerForm", u"Stats", None))
        self.cash_label.setText(QCoreApplication.translate("BoxerForm", u"Cash", None))
        self.rep_label.setText(QCoreApplication.translate("BoxerForm", u"Rep", None))
        self.hope_label.setText(QCoreApplication.translate("BoxerForm", u"Hope", None))
        self.pain_label.setText(QCoreApplication.translate("BoxerForm", u"Pain", None))
#if QT_CONFIG(accessibility)
        self.cash.setAccessibleName(QCoreApplication.translate("BoxerForm", u"Cash", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.rep.setAccessibleName(QCoreApplication.translate("BoxerForm", u"Rep", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.hope.setAccessibleName(QCoreApplication.translate("BoxerForm", u"Hope", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.pain.setAccessibleName(QCoreApplication.translate("BoxerForm", u"Pain", None))
#endif // QT_CONFIG(accessibility)
        self.stats_hint.setText(QCoreApplication.translate("BoxerForm", u"Every change here goes in the ledger. To give your own reason, award it there.", None))
        self.connections_label.setText(QCoreApplication.translate("BoxerForm", u"Connections", None))
#if QT_CONFIG(accessibility)
        self.connections.setAccessibleName(QCoreApplication.translate("BoxerForm", u"Connections", None))
#endif // QT_CONFIG(accessibility)
        self.new_connection.setPlaceholderText(QCoreApplication.translate("BoxerForm", u"Name", None))
#if QT_CONFIG(accessibility)
        self.new_connection.setAccessibleName(QCoreApplication.translate("BoxerForm", u"Name of a new Connection", None))
#endif // QT_CONFIG(accessibility)
        self.new_tie.setPlaceholderText(QCoreApplication.translate("BoxerForm", u"Who they are", None))
#if QT_CONFIG(accessibility)
        self.new_tie.setAccessibleName(QCoreApplication.translate("BoxerForm", u"Who the new Connection is", None))
#endif // QT_CONFIG(accessibility)
        self.add_connection.setText(QCoreApplication.translate("BoxerForm", u"Add", None))
        self.remove_connection.setText(QCoreApplication.translate("BoxerForm", u"Remove", None))
        self.record_label.setText(QCoreApplication.translate("BoxerForm", u"Record", None))
        self.ledger_label.setText(QCoreApplication.translate("BoxerForm", u"Ledger", None))
        pass
    # retranslateUi
