# Written by ui/compile.py from ui/boxing_adjustment.ui (36e71bf90a4ecc53). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QWidget

from gm_companion.desktop.widgets.fields import (ComboBox, SpinBox)

class Ui_BoxingAdjustment(object):
    def setupUi(self, BoxingAdjustment: QWidget) -> None:
        if not BoxingAdjustment.objectName():
            BoxingAdjustment.setObjectName(u"BoxingAdjustment")
        self.line = QHBoxLayout(BoxingAdjustment)
        self.line.setSpacing(6)
        self.line.setObjectName(u"line")
        self.line.setContentsMargins(0, 0, 0, 0)
        self.corner = ComboBox(BoxingAdjustment)
        self.corner.setObjectName(u"corner")

        self.line.addWidget(self.corner)

        self.subject = ComboBox(BoxingAdjustment)
        self.subject.setObjectName(u"subject")
        self.subject.setMinimumSize(QSize(140, 0))

        self.line.addWidget(self.subject)

        self.amount = SpinBox(BoxingAdjustment)
        self.amount.setObjectName(u"amount")
        self.amount.setMinimum(-99)
        self.amount.setMaximum(99)
        self.amount.setValue(1)

        self.line.addWidget(self.amount)

        self.reason = QLineEdit(BoxingAdjustment)
        self.reason.setObjectName(u"reason")
        self.reason.setMinimumSize(QSize(170, 0))

        self.line.addWidget(self.reason)

        self.line.setStretch(3, 1)
        QWidget.setTabOrder(self.corner, self.subject)
        QWidget.setTabOrder(self.subject, self.amount)
        QWidget.setTabOrder(self.amount, self.reason)

        self.retranslateUi(BoxingAdjustment)

        QMetaObject.connectSlotsByName(BoxingAdjustment)
    # setupUi

    def retranslateUi(self, BoxingAdjustment: QWidget) -> None:
#if QT_CONFIG(accessibility)
        self.corner.setAccessibleName(QCoreApplication.translate("BoxingAdjustment", u"Boxer", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.subject.setAccessibleName(QCoreApplication.translate("BoxingAdjustment", u"What to change", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.amount.setToolTip(QCoreApplication.translate("BoxingAdjustment", u"A negative amount takes some away.", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.amount.setAccessibleName(QCoreApplication.translate("BoxingAdjustment", u"By how much", None))
#endif // QT_CONFIG(accessibility)
        self.reason.setPlaceholderText(QCoreApplication.translate("BoxingAdjustment", u"Why?", None))
#if QT_CONFIG(accessibility)
        self.reason.setAccessibleName(QCoreApplication.translate("BoxingAdjustment", u"Reason", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
