# Written by ui/compile.py from ui/xp_rates.ui (80ba4713f9262258). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QComboBox, QFormLayout, QHBoxLayout, QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.fields import (ComboBox, SpinBox)

from gm_companion.desktop.widgets.text import Label

class Ui_XpRates(object):
    def setupUi(self, XpRates: QWidget) -> None:
        if not XpRates.objectName():
            XpRates.setObjectName(u"XpRates")
        self.whole = QVBoxLayout(XpRates)
        self.whole.setSpacing(14)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(14, 14, 14, 14)
        self.about = Label(XpRates)
        self.about.setObjectName(u"about")
        self.about.setProperty(u"role", u"muted")
        self.about.setWordWrap(True)

        self.whole.addWidget(self.about)

        self.rates = QFormLayout()
        self.rates.setObjectName(u"rates")
        self.rates.setVerticalSpacing(10)
        self.label_0 = Label(XpRates)
        self.label_0.setObjectName(u"label_0")

        self.rates.setWidget(0, QFormLayout.ItemRole.LabelRole, self.label_0)

        self.earners = ComboBox(XpRates)
        self.earners.setObjectName(u"earners")
        self.earners.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.earners.setMinimumContentsLength(0)

        self.rates.setWidget(0, QFormLayout.ItemRole.FieldRole, self.earners)

        self.label_1 = Label(XpRates)
        self.label_1.setObjectName(u"label_1")

        self.rates.setWidget(1, QFormLayout.ItemRole.LabelRole, self.label_1)

        self.a_roll = SpinBox(XpRates)
        self.a_roll.setObjectName(u"a_roll")

        self.rates.setWidget(1, QFormLayout.ItemRole.FieldRole, self.a_roll)

        self.label_2 = Label(XpRates)
        self.label_2.setObjectName(u"label_2")

        self.rates.setWidget(2, QFormLayout.ItemRole.LabelRole, self.label_2)

        self.training = SpinBox(XpRates)
        self.training.setObjectName(u"training")

        self.rates.setWidget(2, QFormLayout.ItemRole.FieldRole, self.training)

        self.label_3 = Label(XpRates)
        self.label_3.setObjectName(u"label_3")

        self.rates.setWidget(3, QFormLayout.ItemRole.LabelRole, self.label_3)

        self.a_success = SpinBox(XpRates)
        self.a_success.setObjectName(u"a_success")

        self.rates.setWidget(3, QFormLayout.ItemRole.FieldRole, self.a_success)

        self.label_4 = Label(XpRates)
        self.label_4.setObjectName(u"label_4")

        self.rates.setWidget(4, QFormLayout.ItemRole.LabelRole, self.label_4)

        self.least_training = SpinBox(XpRates)
        self.least_training.setObjectName(u"least_training")

        self.rates.setWidget(4, QFormLayout.ItemRole.FieldRole, self.least_training)


        self.whole.addLayout(self.rates)

        self.problem = Label(XpRates)
        self.problem.setObjectName(u"problem")
        self.problem.setProperty(u"role", u"bad")
        self.problem.setWordWrap(True)

        self.whole.addWidget(self.problem)

        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(8)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setContentsMargins(0, 0, 0, 0)
        self.reset = QPushButton(XpRates)
        self.reset.setObjectName(u"reset")
        self.reset.setAutoDefault(False)

        self.buttons.addWidget(self.reset)

        self.beside = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.buttons.addItem(self.beside)


        self.whole.addLayout(self.buttons)

        self.below = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.whole.addItem(self.below)

#if QT_CONFIG(shortcut)
        self.label_0.setBuddy(self.earners)
        self.label_1.setBuddy(self.a_roll)
        self.label_2.setBuddy(self.training)
        self.label_3.setBuddy(self.a_success)
        self.label_4.setBuddy(self.least_training)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.earners, self.a_roll)
        QWidget.setTabOrder(self.a_roll, self.training)
        QWidget.setTabOrder(self.training, self.a_success)
        QWidget.setTabOrder(self.a_success, self.least_training)
        QWidget.setTabOrder(self.least_training, self.reset)

        self.retranslateUi(XpRates)

        QMetaObject.connectSlotsByName(XpRates)
    # setupUi

    def retranslateUi(self, XpRates: QWidget) -> None:
        self.about.setText(QCoreApplication.translate("XpRates", u"The game gives no rates for XP, so these are ours. Every line can still be changed at the bell.", None))
        self.label_0.setText(QCoreApplication.translate("XpRates", u"The bell proposes XP for", None))
#if QT_CONFIG(accessibility)
        self.earners.setAccessibleName(QCoreApplication.translate("XpRates", u"The bell proposes XP for", None))
#endif // QT_CONFIG(accessibility)
        self.label_1.setText(QCoreApplication.translate("XpRates", u"Each roll of a skill in a match earns", None))
#if QT_CONFIG(accessibility)
        self.a_roll.setAccessibleName(QCoreApplication.translate("XpRates", u"XP for each roll", None))
#endif // QT_CONFIG(accessibility)
        self.a_roll.setSuffix(QCoreApplication.translate("XpRates", u" XP", None))
        self.label_2.setText(QCoreApplication.translate("XpRates", u"Training earns", None))
#if QT_CONFIG(accessibility)
        self.training.setAccessibleName(QCoreApplication.translate("XpRates", u"XP for training", None))
#endif // QT_CONFIG(accessibility)
        self.training.setSuffix(QCoreApplication.translate("XpRates", u" XP", None))
        self.label_3.setText(QCoreApplication.translate("XpRates", u"Each net success in training adds", None))
#if QT_CONFIG(accessibility)
        self.a_success.setAccessibleName(QCoreApplication.translate("XpRates", u"XP for each net success", None))
#endif // QT_CONFIG(accessibility)
        self.a_success.setSuffix(QCoreApplication.translate("XpRates", u" XP", None))
        self.label_4.setText(QCoreApplication.translate("XpRates", u"Training never earns less than", None))
#if QT_CONFIG(accessibility)
        self.least_training.setAccessibleName(QCoreApplication.translate("XpRates", u"Least XP for training", None))
#endif // QT_CONFIG(accessibility)
        self.least_training.setSuffix(QCoreApplication.translate("XpRates", u" XP", None))
        self.reset.setText(QCoreApplication.translate("XpRates", u"Restore the usual rates", None))
        pass
    # retranslateUi
