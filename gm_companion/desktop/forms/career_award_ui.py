# Written by ui/compile.py from ui/career_award.ui (75b1e7ba789bbd6a). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QPushButton, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.fields import (ComboBox, SpinBox)

class Ui_CareerAward(object):
    def setupUi(self, CareerAward: QWidget) -> None:
        if not CareerAward.objectName():
            CareerAward.setObjectName(u"CareerAward")
        CareerAward.resize(400, 70)
        self.layout_3 = QVBoxLayout(CareerAward)
        self.layout_3.setSpacing(6)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(0, 0, 0, 0)
        self.layout_1 = QHBoxLayout()
        self.layout_1.setSpacing(8)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(0, 0, 0, 0)
        self.account = ComboBox(CareerAward)
        self.account.setObjectName(u"account")

        self.layout_1.addWidget(self.account)

        self.amount = SpinBox(CareerAward)
        self.amount.setObjectName(u"amount")
        self.amount.setMinimum(-1000000000)
        self.amount.setMaximum(1000000000)
        self.amount.setValue(10)

        self.layout_1.addWidget(self.amount)

        self.layout_1.setStretch(0, 3)
        self.layout_1.setStretch(1, 2)

        self.layout_3.addLayout(self.layout_1)

        self.layout_2 = QHBoxLayout()
        self.layout_2.setSpacing(8)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.reason = QLineEdit(CareerAward)
        self.reason.setObjectName(u"reason")

        self.layout_2.addWidget(self.reason)

        self.award = QPushButton(CareerAward)
        self.award.setObjectName(u"award")
        self.award.setProperty(u"role", u"primary")
        self.award.setAutoDefault(False)

        self.layout_2.addWidget(self.award)


        self.layout_3.addLayout(self.layout_2)

        QWidget.setTabOrder(self.account, self.amount)
        QWidget.setTabOrder(self.amount, self.reason)
        QWidget.setTabOrder(self.reason, self.award)

        self.retranslateUi(CareerAward)

        QMetaObject.connectSlotsByName(CareerAward)
    # setupUi

    def retranslateUi(self, CareerAward: QWidget) -> None:
#if QT_CONFIG(accessibility)
        self.account.setAccessibleName(QCoreApplication.translate("CareerAward", u"What to award", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.amount.setAccessibleName(QCoreApplication.translate("CareerAward", u"Amount to award", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.amount.setToolTip(QCoreApplication.translate("CareerAward", u"A negative amount takes some away.", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.reason.setAccessibleName(QCoreApplication.translate("CareerAward", u"Reason for the award", None))
#endif // QT_CONFIG(accessibility)
        self.reason.setPlaceholderText(QCoreApplication.translate("CareerAward", u"Why? For example, a month of training", None))
        self.award.setText(QCoreApplication.translate("CareerAward", u"Award", None))
#if QT_CONFIG(accessibility)
        self.award.setAccessibleName(QCoreApplication.translate("CareerAward", u"Award", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
