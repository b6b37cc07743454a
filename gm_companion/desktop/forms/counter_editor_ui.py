# Written by ui/compile.py from ui/counter_editor.ui (3082c4f6595a3e24). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QCheckBox, QFormLayout, QHBoxLayout, QLineEdit, QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.fields import (ComboBox, SpinBox)

from gm_companion.desktop.widgets.text import Label

class Ui_CounterEditor(object):
    def setupUi(self, CounterEditor: QWidget) -> None:
        if not CounterEditor.objectName():
            CounterEditor.setObjectName(u"CounterEditor")
        self.whole = QVBoxLayout(CounterEditor)
        self.whole.setSpacing(10)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(0, 0, 0, 0)
        self.fields = QFormLayout()
        self.fields.setObjectName(u"fields")
        self.fields.setVerticalSpacing(10)
        self.label_0 = Label(CounterEditor)
        self.label_0.setObjectName(u"label_0")

        self.fields.setWidget(0, QFormLayout.ItemRole.LabelRole, self.label_0)

        self.name = QLineEdit(CounterEditor)
        self.name.setObjectName(u"name")

        self.fields.setWidget(0, QFormLayout.ItemRole.FieldRole, self.name)

        self.secret = QCheckBox(CounterEditor)
        self.secret.setObjectName(u"secret")

        self.fields.setWidget(1, QFormLayout.ItemRole.FieldRole, self.secret)

        self.below_zero = QCheckBox(CounterEditor)
        self.below_zero.setObjectName(u"below_zero")

        self.fields.setWidget(2, QFormLayout.ItemRole.FieldRole, self.below_zero)

        self.label_3 = Label(CounterEditor)
        self.label_3.setObjectName(u"label_3")

        self.fields.setWidget(3, QFormLayout.ItemRole.LabelRole, self.label_3)

        self.step = ComboBox(CounterEditor)
        self.step.setObjectName(u"step")

        self.fields.setWidget(3, QFormLayout.ItemRole.FieldRole, self.step)

        self.step_amount = SpinBox(CounterEditor)
        self.step_amount.setObjectName(u"step_amount")

        self.fields.setWidget(4, QFormLayout.ItemRole.FieldRole, self.step_amount)

        self.label_5 = Label(CounterEditor)
        self.label_5.setObjectName(u"label_5")

        self.fields.setWidget(5, QFormLayout.ItemRole.LabelRole, self.label_5)

        self.training_cost = SpinBox(CounterEditor)
        self.training_cost.setObjectName(u"training_cost")

        self.fields.setWidget(5, QFormLayout.ItemRole.FieldRole, self.training_cost)

        self.players_only = QCheckBox(CounterEditor)
        self.players_only.setObjectName(u"players_only")

        self.fields.setWidget(6, QFormLayout.ItemRole.FieldRole, self.players_only)


        self.whole.addLayout(self.fields)

        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(8)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setContentsMargins(0, 0, 0, 0)
        self.remove = QPushButton(CounterEditor)
        self.remove.setObjectName(u"remove")
        self.remove.setAutoDefault(False)

        self.buttons.addWidget(self.remove)

        self.beside = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.buttons.addItem(self.beside)


        self.whole.addLayout(self.buttons)

        self.below = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.whole.addItem(self.below)

#if QT_CONFIG(shortcut)
        self.label_0.setBuddy(self.name)
        self.label_3.setBuddy(self.step)
        self.label_5.setBuddy(self.training_cost)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.name, self.secret)
        QWidget.setTabOrder(self.secret, self.below_zero)
        QWidget.setTabOrder(self.below_zero, self.step)
        QWidget.setTabOrder(self.step, self.step_amount)
        QWidget.setTabOrder(self.step_amount, self.training_cost)
        QWidget.setTabOrder(self.training_cost, self.players_only)
        QWidget.setTabOrder(self.players_only, self.remove)

        self.retranslateUi(CounterEditor)

        QMetaObject.connectSlotsByName(CounterEditor)
    # setupUi

    def retranslateUi(self, CounterEditor: QWidget) -> None:
        self.label_0.setText(QCoreApplication.translate("CounterEditor", u"Name", None))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(QCoreApplication.translate("CounterEditor", u"Name of the counter", None))
#endif // QT_CONFIG(accessibility)
        self.secret.setText(QCoreApplication.translate("CounterEditor", u"Secret from the players", None))
        self.below_zero.setText(QCoreApplication.translate("CounterEditor", u"Can go below 0", None))
        self.label_3.setText(QCoreApplication.translate("CounterEditor", u"At each new show", None))
#if QT_CONFIG(accessibility)
        self.step.setAccessibleName(QCoreApplication.translate("CounterEditor", u"At each new show", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.step_amount.setAccessibleName(QCoreApplication.translate("CounterEditor", u"Amount of the step", None))
#endif // QT_CONFIG(accessibility)
        self.label_5.setText(QCoreApplication.translate("CounterEditor", u"Training costs", None))
#if QT_CONFIG(accessibility)
        self.training_cost.setAccessibleName(QCoreApplication.translate("CounterEditor", u"Cost of training", None))
#endif // QT_CONFIG(accessibility)
        self.training_cost.setSpecialValueText(QCoreApplication.translate("CounterEditor", u"Nothing", None))
        self.players_only.setText(QCoreApplication.translate("CounterEditor", u"Only for players\u2019 characters", None))
#if QT_CONFIG(tooltip)
        self.players_only.setToolTip(QCoreApplication.translate("CounterEditor", u"Nobody else takes the step or pays the cost.", None))
#endif // QT_CONFIG(tooltip)
        pass
    # retranslateUi
