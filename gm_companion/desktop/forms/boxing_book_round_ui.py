# Written by ui/compile.py from ui/boxing_book_round.ui (40906eb7f414ec73). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QWidget

from gm_companion.desktop.games.boxing.damage_field import DamageField
from gm_companion.desktop.widgets.fields import ComboBox
from gm_companion.desktop.widgets.folding import Folding

from gm_companion.desktop.widgets.text import Label

class Ui_BoxingBookRound(object):
    def setupUi(self, BoxingBookRound: QWidget) -> None:
        if not BoxingBookRound.objectName():
            BoxingBookRound.setObjectName(u"BoxingBookRound")
        self.grid = QGridLayout(BoxingBookRound)
        self.grid.setSpacing(6)
        self.grid.setObjectName(u"grid")
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.red = QPushButton(BoxingBookRound)
        self.red.setObjectName(u"red")
        self.red.setCheckable(True)
        self.red.setMinimumSize(QSize(0, 32))
        self.red.setAutoDefault(False)
        self.red.setProperty(u"tight", True)

        self.grid.addWidget(self.red, 0, 0, 1, 1)

        self.damage_row = QHBoxLayout()
        self.damage_row.setSpacing(8)
        self.damage_row.setObjectName(u"damage_row")
        self.damage_row.setContentsMargins(0, 0, 0, 0)
        self.damage_label = Label(BoxingBookRound)
        self.damage_label.setObjectName(u"damage_label")
        self.damage_label.setProperty(u"role", u"muted")

        self.damage_row.addWidget(self.damage_label)

        self.damage = DamageField(BoxingBookRound)
        self.damage.setObjectName(u"damage")
        self.damage.setMinimum(-99)
        self.damage.setMaximum(99)
        self.damage.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.damage.setMinimumSize(QSize(62, 32))

        self.damage_row.addWidget(self.damage)


        self.grid.addLayout(self.damage_row, 0, 1, 1, 1)

        self.blue = QPushButton(BoxingBookRound)
        self.blue.setObjectName(u"blue")
        self.blue.setCheckable(True)
        self.blue.setMinimumSize(QSize(0, 32))
        self.blue.setAutoDefault(False)
        self.blue.setProperty(u"tight", True)

        self.grid.addWidget(self.blue, 0, 2, 1, 1)

        self.conduct_row = QHBoxLayout()
        self.conduct_row.setObjectName(u"conduct_row")
        self.red_conduct = ComboBox(BoxingBookRound)
        self.red_conduct.setObjectName(u"red_conduct")

        self.conduct_row.addWidget(self.red_conduct)

        self.blue_conduct = ComboBox(BoxingBookRound)
        self.blue_conduct.setObjectName(u"blue_conduct")

        self.conduct_row.addWidget(self.blue_conduct)


        self.grid.addLayout(self.conduct_row, 1, 0, 1, 3)

        self.details_row = Folding(BoxingBookRound)
        self.details_row.setObjectName(u"details_row")
        self.details = QHBoxLayout(self.details_row)
        self.details.setSpacing(6)
        self.details.setObjectName(u"details")
        self.details.setContentsMargins(0, 0, 0, 0)
        self.preview = Label(self.details_row)
        self.preview.setObjectName(u"preview")
        self.preview.setProperty(u"role", u"strong")

        self.details.addWidget(self.preview)

        self.views = QHBoxLayout()
        self.views.setObjectName(u"views")
        self.stoppage = ComboBox(self.details_row)
        self.stoppage.setObjectName(u"stoppage")
        self.stoppage.setMinimumSize(QSize(200, 0))

        self.views.addWidget(self.stoppage)

        self.judge_1 = ComboBox(self.details_row)
        self.judge_1.setObjectName(u"judge_1")
        self.judge_1.setMinimumSize(QSize(110, 0))
        self.judge_1.setProperty(u"tight", True)

        self.views.addWidget(self.judge_1)

        self.judge_2 = ComboBox(self.details_row)
        self.judge_2.setObjectName(u"judge_2")
        self.judge_2.setMinimumSize(QSize(110, 0))
        self.judge_2.setProperty(u"tight", True)

        self.views.addWidget(self.judge_2)

        self.judge_3 = ComboBox(self.details_row)
        self.judge_3.setObjectName(u"judge_3")
        self.judge_3.setMinimumSize(QSize(110, 0))
        self.judge_3.setProperty(u"tight", True)

        self.views.addWidget(self.judge_3)


        self.details.addLayout(self.views)

        self.details.setStretch(1, 1)

        self.grid.addWidget(self.details_row, 2, 0, 1, 3)

        self.grid.setColumnStretch(0, 1)
        self.grid.setColumnStretch(2, 1)
#if QT_CONFIG(shortcut)
        self.damage_label.setBuddy(self.damage)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.red, self.damage)
        QWidget.setTabOrder(self.damage, self.blue)
        QWidget.setTabOrder(self.blue, self.red_conduct)
        QWidget.setTabOrder(self.red_conduct, self.blue_conduct)
        QWidget.setTabOrder(self.blue_conduct, self.stoppage)
        QWidget.setTabOrder(self.stoppage, self.judge_1)
        QWidget.setTabOrder(self.judge_1, self.judge_2)
        QWidget.setTabOrder(self.judge_2, self.judge_3)

        self.retranslateUi(BoxingBookRound)

        QMetaObject.connectSlotsByName(BoxingBookRound)
    # setupUi

    def retranslateUi(self, BoxingBookRound: QWidget) -> None:
        self.red.setText(QCoreApplication.translate("BoxingBookRound", u"Red", None))
        self.damage_label.setText(QCoreApplication.translate("BoxingBookRound", u"Damage", None))
#if QT_CONFIG(accessibility)
        self.damage.setAccessibleName(QCoreApplication.translate("BoxingBookRound", u"Damage", None))
#endif // QT_CONFIG(accessibility)
        self.blue.setText(QCoreApplication.translate("BoxingBookRound", u"Blue", None))
#if QT_CONFIG(accessibility)
        self.red_conduct.setAccessibleName(QCoreApplication.translate("BoxingBookRound", u"Red corner\u2019s Street Style", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.blue_conduct.setAccessibleName(QCoreApplication.translate("BoxingBookRound", u"Blue corner\u2019s Street Style", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.stoppage.setAccessibleName(QCoreApplication.translate("BoxingBookRound", u"How the fight ends", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.judge_1.setAccessibleName(QCoreApplication.translate("BoxingBookRound", u"Judge 1\u2019s view", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.judge_2.setAccessibleName(QCoreApplication.translate("BoxingBookRound", u"Judge 2\u2019s view", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.judge_3.setAccessibleName(QCoreApplication.translate("BoxingBookRound", u"Judge 3\u2019s view", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
