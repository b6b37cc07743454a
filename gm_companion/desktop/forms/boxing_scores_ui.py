# Written by ui/compile.py from ui/boxing_scores.ui (81186d58cc8a0841). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize
from PySide6.QtWidgets import QGridLayout, QWidget

from gm_companion.desktop.widgets.fields import SpinBox
from gm_companion.desktop.widgets.text import ElidedLabel

from gm_companion.desktop.widgets.text import Label

class Ui_BoxingScores(object):
    def setupUi(self, BoxingScores: QWidget) -> None:
        if not BoxingScores.objectName():
            BoxingScores.setObjectName(u"BoxingScores")
        self.grid = QGridLayout(BoxingScores)
        self.grid.setSpacing(4)
        self.grid.setObjectName(u"grid")
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.judge_1 = Label(BoxingScores)
        self.judge_1.setObjectName(u"judge_1")
        self.judge_1.setProperty(u"role", u"muted")

        self.grid.addWidget(self.judge_1, 0, 1, 1, 1)

        self.judge_2 = Label(BoxingScores)
        self.judge_2.setObjectName(u"judge_2")
        self.judge_2.setProperty(u"role", u"muted")

        self.grid.addWidget(self.judge_2, 0, 2, 1, 1)

        self.judge_3 = Label(BoxingScores)
        self.judge_3.setObjectName(u"judge_3")
        self.judge_3.setProperty(u"role", u"muted")

        self.grid.addWidget(self.judge_3, 0, 3, 1, 1)

        self.red = ElidedLabel(BoxingScores)
        self.red.setObjectName(u"red")
        self.red.setMinimumSize(QSize(110, 0))

        self.grid.addWidget(self.red, 1, 0, 1, 1)

        self.red_1 = SpinBox(BoxingScores)
        self.red_1.setObjectName(u"red_1")
        self.red_1.setMaximum(10)
        self.red_1.setMinimumSize(QSize(64, 0))

        self.grid.addWidget(self.red_1, 1, 1, 1, 1)

        self.red_2 = SpinBox(BoxingScores)
        self.red_2.setObjectName(u"red_2")
        self.red_2.setMaximum(10)
        self.red_2.setMinimumSize(QSize(64, 0))

        self.grid.addWidget(self.red_2, 1, 2, 1, 1)

        self.red_3 = SpinBox(BoxingScores)
        self.red_3.setObjectName(u"red_3")
        self.red_3.setMaximum(10)
        self.red_3.setMinimumSize(QSize(64, 0))

        self.grid.addWidget(self.red_3, 1, 3, 1, 1)

        self.blue = ElidedLabel(BoxingScores)
        self.blue.setObjectName(u"blue")
        self.blue.setMinimumSize(QSize(110, 0))

        self.grid.addWidget(self.blue, 2, 0, 1, 1)

        self.blue_1 = SpinBox(BoxingScores)
        self.blue_1.setObjectName(u"blue_1")
        self.blue_1.setMaximum(10)
        self.blue_1.setMinimumSize(QSize(64, 0))

        self.grid.addWidget(self.blue_1, 2, 1, 1, 1)

        self.blue_2 = SpinBox(BoxingScores)
        self.blue_2.setObjectName(u"blue_2")
        self.blue_2.setMaximum(10)
        self.blue_2.setMinimumSize(QSize(64, 0))

        self.grid.addWidget(self.blue_2, 2, 2, 1, 1)

        self.blue_3 = SpinBox(BoxingScores)
        self.blue_3.setObjectName(u"blue_3")
        self.blue_3.setMaximum(10)
        self.blue_3.setMinimumSize(QSize(64, 0))

        self.grid.addWidget(self.blue_3, 2, 3, 1, 1)

        QWidget.setTabOrder(self.red_1, self.red_2)
        QWidget.setTabOrder(self.red_2, self.red_3)
        QWidget.setTabOrder(self.red_3, self.blue_1)
        QWidget.setTabOrder(self.blue_1, self.blue_2)
        QWidget.setTabOrder(self.blue_2, self.blue_3)

        self.retranslateUi(BoxingScores)

        QMetaObject.connectSlotsByName(BoxingScores)
    # setupUi

    def retranslateUi(self, BoxingScores: QWidget) -> None:
        self.judge_1.setText(QCoreApplication.translate("BoxingScores", u"Judge 1", None))
        self.judge_2.setText(QCoreApplication.translate("BoxingScores", u"Judge 2", None))
        self.judge_3.setText(QCoreApplication.translate("BoxingScores", u"Judge 3", None))
#if QT_CONFIG(accessibility)
        self.red_1.setAccessibleName(QCoreApplication.translate("BoxingScores", u"Judge 1, red corner", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.red_2.setAccessibleName(QCoreApplication.translate("BoxingScores", u"Judge 2, red corner", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.red_3.setAccessibleName(QCoreApplication.translate("BoxingScores", u"Judge 3, red corner", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.blue_1.setAccessibleName(QCoreApplication.translate("BoxingScores", u"Judge 1, blue corner", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.blue_2.setAccessibleName(QCoreApplication.translate("BoxingScores", u"Judge 2, blue corner", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.blue_3.setAccessibleName(QCoreApplication.translate("BoxingScores", u"Judge 3, blue corner", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
