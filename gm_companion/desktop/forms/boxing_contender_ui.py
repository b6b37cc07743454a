# Written by ui/compile.py from ui/boxing_contender.ui (71fe82b3bcbdb110). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QDialog, QGridLayout, QHBoxLayout, QLineEdit, QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout

from gm_companion.desktop.widgets.fields import SpinBox

from gm_companion.desktop.widgets.text import Label

from gm_companion.desktop.widgets.dialog_size import size_for_text

class Ui_BoxingContender(object):
    def setupUi(self, BoxingContender: QDialog) -> None:
        if not BoxingContender.objectName():
            BoxingContender.setObjectName(u"BoxingContender")
        size_for_text(BoxingContender, 800, 420)
        self.page = QVBoxLayout(BoxingContender)
        self.page.setSpacing(10)
        self.page.setObjectName(u"page")
        self.page.setContentsMargins(16, 16, 16, 16)
        self.who_heading = Label(BoxingContender)
        self.who_heading.setObjectName(u"who_heading")
        self.who_heading.setProperty(u"role", u"heading")

        self.page.addWidget(self.who_heading)

        self.who = QHBoxLayout()
        self.who.setSpacing(8)
        self.who.setObjectName(u"who")
        self.who.setContentsMargins(0, 0, 0, 0)
        self.name = QLineEdit(BoxingContender)
        self.name.setObjectName(u"name")

        self.who.addWidget(self.name)

        self.description = QLineEdit(BoxingContender)
        self.description.setObjectName(u"description")

        self.who.addWidget(self.description)

        self.who.setStretch(0, 1)
        self.who.setStretch(1, 2)

        self.page.addLayout(self.who)

        self.traits_line = QHBoxLayout()
        self.traits_line.setSpacing(8)
        self.traits_line.setObjectName(u"traits_line")
        self.traits_line.setContentsMargins(0, 0, 0, 0)
        self.traits_heading = Label(BoxingContender)
        self.traits_heading.setObjectName(u"traits_heading")
        self.traits_heading.setProperty(u"role", u"heading")

        self.traits_line.addWidget(self.traits_heading)

        self.traits_line_space = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.traits_line.addItem(self.traits_line_space)

        self.traits_left = Label(BoxingContender)
        self.traits_left.setObjectName(u"traits_left")
        self.traits_left.setProperty(u"role", u"muted")

        self.traits_line.addWidget(self.traits_left)


        self.page.addLayout(self.traits_line)

        self.traits = QGridLayout()
        self.traits.setSpacing(6)
        self.traits.setObjectName(u"traits")
        self.traits.setContentsMargins(0, 0, 0, 0)
        self.technique_label = Label(BoxingContender)
        self.technique_label.setObjectName(u"technique_label")
        self.technique_label.setProperty(u"role", u"muted")

        self.traits.addWidget(self.technique_label, 0, 0, 1, 1)

        self.power_label = Label(BoxingContender)
        self.power_label.setObjectName(u"power_label")
        self.power_label.setProperty(u"role", u"muted")

        self.traits.addWidget(self.power_label, 0, 1, 1, 1)

        self.cover_label = Label(BoxingContender)
        self.cover_label.setObjectName(u"cover_label")
        self.cover_label.setProperty(u"role", u"muted")

        self.traits.addWidget(self.cover_label, 0, 2, 1, 1)

        self.conditioning_label = Label(BoxingContender)
        self.conditioning_label.setObjectName(u"conditioning_label")
        self.conditioning_label.setProperty(u"role", u"muted")

        self.traits.addWidget(self.conditioning_label, 0, 3, 1, 1)

        self.technique = SpinBox(BoxingContender)
        self.technique.setObjectName(u"technique")
        self.technique.setMaximum(99)

        self.traits.addWidget(self.technique, 1, 0, 1, 1)

        self.power = SpinBox(BoxingContender)
        self.power.setObjectName(u"power")
        self.power.setMaximum(99)

        self.traits.addWidget(self.power, 1, 1, 1, 1)

        self.cover = SpinBox(BoxingContender)
        self.cover.setObjectName(u"cover")
        self.cover.setMaximum(99)

        self.traits.addWidget(self.cover, 1, 2, 1, 1)

        self.conditioning = SpinBox(BoxingContender)
        self.conditioning.setObjectName(u"conditioning")
        self.conditioning.setMaximum(99)

        self.traits.addWidget(self.conditioning, 1, 3, 1, 1)


        self.page.addLayout(self.traits)

        self.stats_line = QHBoxLayout()
        self.stats_line.setSpacing(8)
        self.stats_line.setObjectName(u"stats_line")
        self.stats_line.setContentsMargins(0, 0, 0, 0)
        self.stats_heading = Label(BoxingContender)
        self.stats_heading.setObjectName(u"stats_heading")
        self.stats_heading.setProperty(u"role", u"heading")

        self.stats_line.addWidget(self.stats_heading)

        self.stats_hint = Label(BoxingContender)
        self.stats_hint.setObjectName(u"stats_hint")
        self.stats_hint.setProperty(u"role", u"muted")

        self.stats_line.addWidget(self.stats_hint)

        self.stats_line_space = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.stats_line.addItem(self.stats_line_space)

        self.stats_left = Label(BoxingContender)
        self.stats_left.setObjectName(u"stats_left")
        self.stats_left.setProperty(u"role", u"muted")

        self.stats_line.addWidget(self.stats_left)


        self.page.addLayout(self.stats_line)

        self.stats = QGridLayout()
        self.stats.setSpacing(6)
        self.stats.setObjectName(u"stats")
        self.stats.setContentsMargins(0, 0, 0, 0)
        self.cash_label = Label(BoxingContender)
        self.cash_label.setObjectName(u"cash_label")
        self.cash_label.setProperty(u"role", u"muted")

        self.stats.addWidget(self.cash_label, 0, 0, 1, 1)

        self.rep_label = Label(BoxingContender)
        self.rep_label.setObjectName(u"rep_label")
        self.rep_label.setProperty(u"role", u"muted")

        self.stats.addWidget(self.rep_label, 0, 1, 1, 1)

        self.hope_label = Label(BoxingContender)
        self.hope_label.setObjectName(u"hope_label")
        self.hope_label.setProperty(u"role", u"muted")

        self.stats.addWidget(self.hope_label, 0, 2, 1, 1)

        self.pain_label = Label(BoxingContender)
        self.pain_label.setObjectName(u"pain_label")
        self.pain_label.setProperty(u"role", u"muted")

        self.stats.addWidget(self.pain_label, 0, 3, 1, 1)

        self.cash = SpinBox(BoxingContender)
        self.cash.setObjectName(u"cash")
        self.cash.setMaximum(99)

        self.stats.addWidget(self.cash, 1, 0, 1, 1)

        self.rep = SpinBox(BoxingContender)
        self.rep.setObjectName(u"rep")
        self.rep.setMaximum(99)

        self.stats.addWidget(self.rep, 1, 1, 1, 1)

        self.hope = SpinBox(BoxingContender)
        self.hope.setObjectName(u"hope")
        self.hope.setMaximum(99)

        self.stats.addWidget(self.hope, 1, 2, 1, 1)

        self.pain = SpinBox(BoxingContender)
        self.pain.setObjectName(u"pain")
        self.pain.setMaximum(99)

        self.stats.addWidget(self.pain, 1, 3, 1, 1)


        self.page.addLayout(self.stats)

        self.connections_heading = Label(BoxingContender)
        self.connections_heading.setObjectName(u"connections_heading")
        self.connections_heading.setProperty(u"role", u"heading")

        self.page.addWidget(self.connections_heading)

        self.connection_rows = QGridLayout()
        self.connection_rows.setSpacing(6)
        self.connection_rows.setObjectName(u"connection_rows")
        self.connection_rows.setContentsMargins(0, 0, 0, 0)
        self.c_name = Label(BoxingContender)
        self.c_name.setObjectName(u"c_name")
        self.c_name.setProperty(u"role", u"muted")

        self.connection_rows.addWidget(self.c_name, 0, 0, 1, 1)

        self.c_tie = Label(BoxingContender)
        self.c_tie.setObjectName(u"c_tie")
        self.c_tie.setProperty(u"role", u"muted")

        self.connection_rows.addWidget(self.c_tie, 0, 1, 1, 1)

        self.c_hope = Label(BoxingContender)
        self.c_hope.setObjectName(u"c_hope")
        self.c_hope.setProperty(u"role", u"muted")

        self.connection_rows.addWidget(self.c_hope, 0, 2, 1, 1)

        self.c_fear = Label(BoxingContender)
        self.c_fear.setObjectName(u"c_fear")
        self.c_fear.setProperty(u"role", u"muted")

        self.connection_rows.addWidget(self.c_fear, 0, 3, 1, 1)

        self.name_1 = QLineEdit(BoxingContender)
        self.name_1.setObjectName(u"name_1")

        self.connection_rows.addWidget(self.name_1, 1, 0, 1, 1)

        self.tie_1 = QLineEdit(BoxingContender)
        self.tie_1.setObjectName(u"tie_1")

        self.connection_rows.addWidget(self.tie_1, 1, 1, 1, 1)

        self.hope_1 = QLineEdit(BoxingContender)
        self.hope_1.setObjectName(u"hope_1")

        self.connection_rows.addWidget(self.hope_1, 1, 2, 1, 1)

        self.fear_1 = QLineEdit(BoxingContender)
        self.fear_1.setObjectName(u"fear_1")

        self.connection_rows.addWidget(self.fear_1, 1, 3, 1, 1)

        self.name_2 = QLineEdit(BoxingContender)
        self.name_2.setObjectName(u"name_2")

        self.connection_rows.addWidget(self.name_2, 2, 0, 1, 1)

        self.tie_2 = QLineEdit(BoxingContender)
        self.tie_2.setObjectName(u"tie_2")

        self.connection_rows.addWidget(self.tie_2, 2, 1, 1, 1)

        self.hope_2 = QLineEdit(BoxingContender)
        self.hope_2.setObjectName(u"hope_2")

        self.connection_rows.addWidget(self.hope_2, 2, 2, 1, 1)

        self.fear_2 = QLineEdit(BoxingContender)
        self.fear_2.setObjectName(u"fear_2")

        self.connection_rows.addWidget(self.fear_2, 2, 3, 1, 1)

        self.name_3 = QLineEdit(BoxingContender)
        self.name_3.setObjectName(u"name_3")

        self.connection_rows.addWidget(self.name_3, 3, 0, 1, 1)

        self.tie_3 = QLineEdit(BoxingContender)
        self.tie_3.setObjectName(u"tie_3")

        self.connection_rows.addWidget(self.tie_3, 3, 1, 1, 1)

        self.hope_3 = QLineEdit(BoxingContender)
        self.hope_3.setObjectName(u"hope_3")

        self.connection_rows.addWidget(self.hope_3, 3, 2, 1, 1)

        self.fear_3 = QLineEdit(BoxingContender)
        self.fear_3.setObjectName(u"fear_3")

        self.connection_rows.addWidget(self.fear_3, 3, 3, 1, 1)

        self.connection_rows.setColumnStretch(0, 2)
        self.connection_rows.setColumnStretch(1, 2)
        self.connection_rows.setColumnStretch(2, 3)
        self.connection_rows.setColumnStretch(3, 3)

        self.page.addLayout(self.connection_rows)

        self.problem = Label(BoxingContender)
        self.problem.setObjectName(u"problem")
        self.problem.setProperty(u"role", u"bad")
        self.problem.setWordWrap(True)

        self.page.addWidget(self.problem)

        self.page_space = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.page.addItem(self.page_space)

        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(8)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setContentsMargins(0, 0, 0, 0)
        self.about = Label(BoxingContender)
        self.about.setObjectName(u"about")
        self.about.setProperty(u"role", u"muted")
        self.about.setWordWrap(True)

        self.buttons.addWidget(self.about)

        self.add = QPushButton(BoxingContender)
        self.add.setObjectName(u"add")
        self.add.setProperty(u"role", u"primary")
        self.add.setAutoDefault(False)

        self.buttons.addWidget(self.add)

        self.another = QPushButton(BoxingContender)
        self.another.setObjectName(u"another")
        self.another.setAutoDefault(False)

        self.buttons.addWidget(self.another)

        self.cancel = QPushButton(BoxingContender)
        self.cancel.setObjectName(u"cancel")
        self.cancel.setAutoDefault(False)

        self.buttons.addWidget(self.cancel)

        self.buttons.setStretch(0, 1)

        self.page.addLayout(self.buttons)


        self.retranslateUi(BoxingContender)

        self.add.setDefault(True)


        QMetaObject.connectSlotsByName(BoxingContender)
    # setupUi

    def retranslateUi(self, BoxingContender: QDialog) -> None:
        BoxingContender.setWindowTitle(QCoreApplication.translate("BoxingContender", u"New Contender", None))
        self.who_heading.setText(QCoreApplication.translate("BoxingContender", u"1  Who is this?", None))
        self.name.setPlaceholderText(QCoreApplication.translate("BoxingContender", u"Name", None))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(QCoreApplication.translate("BoxingContender", u"Name", None))
#endif // QT_CONFIG(accessibility)
        self.description.setPlaceholderText(QCoreApplication.translate("BoxingContender", u"What anyone can see of this boxer", None))
#if QT_CONFIG(accessibility)
        self.description.setAccessibleName(QCoreApplication.translate("BoxingContender", u"What anyone can see of this boxer", None))
#endif // QT_CONFIG(accessibility)
        self.traits_heading.setText(QCoreApplication.translate("BoxingContender", u"2  Traits", None))
        self.traits_left.setText("")
        self.technique_label.setText(QCoreApplication.translate("BoxingContender", u"Technique", None))
        self.power_label.setText(QCoreApplication.translate("BoxingContender", u"Power", None))
        self.cover_label.setText(QCoreApplication.translate("BoxingContender", u"Cover", None))
        self.conditioning_label.setText(QCoreApplication.translate("BoxingContender", u"Conditioning", None))
#if QT_CONFIG(accessibility)
        self.technique.setAccessibleName(QCoreApplication.translate("BoxingContender", u"Technique", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.power.setAccessibleName(QCoreApplication.translate("BoxingContender", u"Power", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.cover.setAccessibleName(QCoreApplication.translate("BoxingContender", u"Cover", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.conditioning.setAccessibleName(QCoreApplication.translate("BoxingContender", u"Conditioning", None))
#endif // QT_CONFIG(accessibility)
        self.stats_heading.setText(QCoreApplication.translate("BoxingContender", u"3  Standing", None))
        self.stats_hint.setText(QCoreApplication.translate("BoxingContender", u"Each point of Pain buys one more for the rest.", None))
        self.stats_left.setText("")
        self.cash_label.setText(QCoreApplication.translate("BoxingContender", u"Cash", None))
        self.rep_label.setText(QCoreApplication.translate("BoxingContender", u"Rep", None))
        self.hope_label.setText(QCoreApplication.translate("BoxingContender", u"Hope", None))
        self.pain_label.setText(QCoreApplication.translate("BoxingContender", u"Pain", None))
#if QT_CONFIG(accessibility)
        self.cash.setAccessibleName(QCoreApplication.translate("BoxingContender", u"Cash", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.rep.setAccessibleName(QCoreApplication.translate("BoxingContender", u"Rep", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.hope.setAccessibleName(QCoreApplication.translate("BoxingContender", u"Hope", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.pain.setAccessibleName(QCoreApplication.translate("BoxingContender", u"Pain", None))
#endif // QT_CONFIG(accessibility)
        self.connections_heading.setText(QCoreApplication.translate("BoxingContender", u"4  Who is it all for?", None))
        self.c_name.setText(QCoreApplication.translate("BoxingContender", u"Connection", None))
        self.c_tie.setText(QCoreApplication.translate("BoxingContender", u"Who they are", None))
        self.c_hope.setText(QCoreApplication.translate("BoxingContender", u"A hope for them", None))
        self.c_fear.setText(QCoreApplication.translate("BoxingContender", u"A fear for them", None))
        self.name_1.setPlaceholderText(QCoreApplication.translate("BoxingContender", u"Nuala", None))
#if QT_CONFIG(accessibility)
        self.name_1.setAccessibleName(QCoreApplication.translate("BoxingContender", u"Connection 1: name", None))
#endif // QT_CONFIG(accessibility)
        self.tie_1.setPlaceholderText(QCoreApplication.translate("BoxingContender", u"his sister", None))
#if QT_CONFIG(accessibility)
        self.tie_1.setAccessibleName(QCoreApplication.translate("BoxingContender", u"Connection 1: who they are", None))
#endif // QT_CONFIG(accessibility)
        self.hope_1.setPlaceholderText(QCoreApplication.translate("BoxingContender", u"She gets her own shop", None))
#if QT_CONFIG(accessibility)
        self.hope_1.setAccessibleName(QCoreApplication.translate("BoxingContender", u"Connection 1: a hope", None))
#endif // QT_CONFIG(accessibility)
        self.fear_1.setPlaceholderText(QCoreApplication.translate("BoxingContender", u"She stops speaking to him", None))
#if QT_CONFIG(accessibility)
        self.fear_1.setAccessibleName(QCoreApplication.translate("BoxingContender", u"Connection 1: a fear", None))
#endif // QT_CONFIG(accessibility)
        self.name_2.setPlaceholderText("")
#if QT_CONFIG(accessibility)
        self.name_2.setAccessibleName(QCoreApplication.translate("BoxingContender", u"Connection 2: name", None))
#endif // QT_CONFIG(accessibility)
        self.tie_2.setPlaceholderText("")
#if QT_CONFIG(accessibility)
        self.tie_2.setAccessibleName(QCoreApplication.translate("BoxingContender", u"Connection 2: who they are", None))
#endif // QT_CONFIG(accessibility)
        self.hope_2.setPlaceholderText("")
#if QT_CONFIG(accessibility)
        self.hope_2.setAccessibleName(QCoreApplication.translate("BoxingContender", u"Connection 2: a hope", None))
#endif // QT_CONFIG(accessibility)
        self.fear_2.setPlaceholderText("")
#if QT_CONFIG(accessibility)
        self.fear_2.setAccessibleName(QCoreApplication.translate("BoxingContender", u"Connection 2: a fear", None))
#endif // QT_CONFIG(accessibility)
        self.name_3.setPlaceholderText("")
#if QT_CONFIG(accessibility)
        self.name_3.setAccessibleName(QCoreApplication.translate("BoxingContender", u"Connection 3: name", None))
#endif // QT_CONFIG(accessibility)
        self.tie_3.setPlaceholderText("")
#if QT_CONFIG(accessibility)
        self.tie_3.setAccessibleName(QCoreApplication.translate("BoxingContender", u"Connection 3: who they are", None))
#endif // QT_CONFIG(accessibility)
        self.hope_3.setPlaceholderText("")
#if QT_CONFIG(accessibility)
        self.hope_3.setAccessibleName(QCoreApplication.translate("BoxingContender", u"Connection 3: a hope", None))
#endif // QT_CONFIG(accessibility)
        self.fear_3.setPlaceholderText("")
#if QT_CONFIG(accessibility)
        self.fear_3.setAccessibleName(QCoreApplication.translate("BoxingContender", u"Connection 3: a fear", None))
#endif // QT_CONFIG(accessibility)
        self.problem.setText("")
        self.about.setText(QCoreApplication.translate("BoxingContender", u"The pools are ours. House rules \u25b8 Boxing rules changes them.", None))
        self.add.setText(QCoreApplication.translate("BoxingContender", u"Take a seat", None))
        self.another.setText(QCoreApplication.translate("BoxingContender", u"Seat, and make &another", None))
        self.cancel.setText(QCoreApplication.translate("BoxingContender", u"Cancel", None))
    # retranslateUi
