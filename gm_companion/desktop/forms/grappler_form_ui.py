# Written by ui/compile.py from ui/grappler_form.ui (e0046818c07b4b96). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize
from PySide6.QtWidgets import QCheckBox, QFormLayout, QHBoxLayout, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.fields import SpinBox
from gm_companion.desktop.widgets.text import ElidedLabel

from gm_companion.desktop.widgets.text import Label

class Ui_GrapplerForm(object):
    def setupUi(self, GrapplerForm: QWidget) -> None:
        if not GrapplerForm.objectName():
            GrapplerForm.setObjectName(u"GrapplerForm")
        GrapplerForm.resize(520, 200)
        self.layout_1 = QVBoxLayout(GrapplerForm)
        self.layout_1.setSpacing(8)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(0, 0, 0, 0)
        self.heading = Label(GrapplerForm)
        self.heading.setObjectName(u"heading")
        self.heading.setProperty(u"role", u"heading")

        self.layout_1.addWidget(self.heading)

        self.wrestles = QCheckBox(GrapplerForm)
        self.wrestles.setObjectName(u"wrestles")

        self.layout_1.addWidget(self.wrestles)

        self.figures = QFormLayout()
        self.figures.setSpacing(8)
        self.figures.setObjectName(u"figures")
        self.strength_label = Label(GrapplerForm)
        self.strength_label.setObjectName(u"strength_label")

        self.figures.setWidget(0, QFormLayout.ItemRole.LabelRole, self.strength_label)

        self.layout_3 = QHBoxLayout()
        self.layout_3.setObjectName(u"layout_3")
        self.strength = SpinBox(GrapplerForm)
        self.strength.setObjectName(u"strength")
        self.strength.setMinimum(-99)
        self.strength.setMaximum(999)
        self.strength.setMinimumSize(QSize(90, 0))

        self.layout_3.addWidget(self.strength)

        self.keeping = ElidedLabel(GrapplerForm)
        self.keeping.setObjectName(u"keeping")
        self.keeping.setProperty(u"role", u"muted")

        self.layout_3.addWidget(self.keeping)

        self.layout_3.setStretch(1, 1)

        self.figures.setLayout(0, QFormLayout.ItemRole.FieldRole, self.layout_3)

        self.dexterity_label = Label(GrapplerForm)
        self.dexterity_label.setObjectName(u"dexterity_label")

        self.figures.setWidget(1, QFormLayout.ItemRole.LabelRole, self.dexterity_label)

        self.layout_4 = QHBoxLayout()
        self.layout_4.setObjectName(u"layout_4")
        self.dexterity = SpinBox(GrapplerForm)
        self.dexterity.setObjectName(u"dexterity")
        self.dexterity.setMinimum(-99)
        self.dexterity.setMaximum(999)
        self.dexterity.setMinimumSize(QSize(90, 0))

        self.layout_4.addWidget(self.dexterity)

        self.taking = ElidedLabel(GrapplerForm)
        self.taking.setObjectName(u"taking")
        self.taking.setProperty(u"role", u"muted")

        self.layout_4.addWidget(self.taking)

        self.layout_4.setStretch(1, 1)

        self.figures.setLayout(1, QFormLayout.ItemRole.FieldRole, self.layout_4)

        self.constitution_label = Label(GrapplerForm)
        self.constitution_label.setObjectName(u"constitution_label")

        self.figures.setWidget(2, QFormLayout.ItemRole.LabelRole, self.constitution_label)

        self.layout_5 = QHBoxLayout()
        self.layout_5.setObjectName(u"layout_5")
        self.constitution = SpinBox(GrapplerForm)
        self.constitution.setObjectName(u"constitution")
        self.constitution.setMinimum(-99)
        self.constitution.setMaximum(999)
        self.constitution.setMinimumSize(QSize(90, 0))

        self.layout_5.addWidget(self.constitution)

        self.pinned = ElidedLabel(GrapplerForm)
        self.pinned.setObjectName(u"pinned")
        self.pinned.setProperty(u"role", u"muted")

        self.layout_5.addWidget(self.pinned)

        self.layout_5.setStretch(1, 1)

        self.figures.setLayout(2, QFormLayout.ItemRole.FieldRole, self.layout_5)

        self.winnings_sp_label = Label(GrapplerForm)
        self.winnings_sp_label.setObjectName(u"winnings_sp_label")

        self.figures.setWidget(3, QFormLayout.ItemRole.LabelRole, self.winnings_sp_label)

        self.layout_6 = QHBoxLayout()
        self.layout_6.setObjectName(u"layout_6")
        self.winnings_sp = SpinBox(GrapplerForm)
        self.winnings_sp.setObjectName(u"winnings_sp")
        self.winnings_sp.setMinimum(-1000000000)
        self.winnings_sp.setMaximum(1000000000)

        self.layout_6.addWidget(self.winnings_sp)

        self.winnings_gp = SpinBox(GrapplerForm)
        self.winnings_gp.setObjectName(u"winnings_gp")
        self.winnings_gp.setMinimum(-1000000000)
        self.winnings_gp.setMaximum(1000000000)

        self.layout_6.addWidget(self.winnings_gp)

        self.coins = ElidedLabel(GrapplerForm)
        self.coins.setObjectName(u"coins")
        self.coins.setProperty(u"role", u"muted")

        self.layout_6.addWidget(self.coins)

        self.layout_6.setStretch(2, 1)

        self.figures.setLayout(3, QFormLayout.ItemRole.FieldRole, self.layout_6)


        self.layout_1.addLayout(self.figures)

        self.spacer_7 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_1.addItem(self.spacer_7)

#if QT_CONFIG(shortcut)
        self.strength_label.setBuddy(self.strength)
        self.dexterity_label.setBuddy(self.dexterity)
        self.constitution_label.setBuddy(self.constitution)
        self.winnings_sp_label.setBuddy(self.winnings_sp)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.wrestles, self.strength)
        QWidget.setTabOrder(self.strength, self.dexterity)
        QWidget.setTabOrder(self.dexterity, self.constitution)
        QWidget.setTabOrder(self.constitution, self.winnings_sp)
        QWidget.setTabOrder(self.winnings_sp, self.winnings_gp)

        self.retranslateUi(GrapplerForm)

        QMetaObject.connectSlotsByName(GrapplerForm)
    # setupUi

    def retranslateUi(self, GrapplerForm: QWidget) -> None:
        self.heading.setText(QCoreApplication.translate("GrapplerForm", u"Stats", None))
        self.wrestles.setText(QCoreApplication.translate("GrapplerForm", u"Wrestles (a manager or a bettor does not, and needs no stats)", None))
        self.strength_label.setText(QCoreApplication.translate("GrapplerForm", u"&Strength", None))
#if QT_CONFIG(accessibility)
        self.strength.setAccessibleName(QCoreApplication.translate("GrapplerForm", u"Strength", None))
#endif // QT_CONFIG(accessibility)
        self.dexterity_label.setText(QCoreApplication.translate("GrapplerForm", u"De&xterity", None))
#if QT_CONFIG(accessibility)
        self.dexterity.setAccessibleName(QCoreApplication.translate("GrapplerForm", u"Dexterity", None))
#endif // QT_CONFIG(accessibility)
        self.constitution_label.setText(QCoreApplication.translate("GrapplerForm", u"&Constitution", None))
#if QT_CONFIG(accessibility)
        self.constitution.setAccessibleName(QCoreApplication.translate("GrapplerForm", u"Constitution", None))
#endif // QT_CONFIG(accessibility)
        self.winnings_sp_label.setText(QCoreApplication.translate("GrapplerForm", u"&Won or lost", None))
        self.winnings_sp.setSuffix(QCoreApplication.translate("GrapplerForm", u" SP", None))
#if QT_CONFIG(tooltip)
        self.winnings_sp.setToolTip(QCoreApplication.translate("GrapplerForm", u"The booth keeps this up to date. A change by hand is entered in the books.", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.winnings_sp.setAccessibleName(QCoreApplication.translate("GrapplerForm", u"Won or lost", None))
#endif // QT_CONFIG(accessibility)
        self.winnings_gp.setSuffix(QCoreApplication.translate("GrapplerForm", u" GP", None))
#if QT_CONFIG(tooltip)
        self.winnings_gp.setToolTip(QCoreApplication.translate("GrapplerForm", u"Awards in gold are added here. A change by hand is entered in the books.", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.winnings_gp.setAccessibleName(QCoreApplication.translate("GrapplerForm", u"Gold won or lost", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
