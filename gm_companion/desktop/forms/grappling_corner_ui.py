# Written by ui/compile.py from ui/grappling_corner.ui (d1d8bf4d0d096b2a). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from gm_companion.desktop.games.grappling.gauges import (FallPips, PressureBar, StatTiles)
from gm_companion.desktop.games.grappling.targets import Targets
from gm_companion.desktop.widgets.chips import Chips
from gm_companion.desktop.widgets.person_picker import PersonPicker
from gm_companion.desktop.widgets.text import ElidedLabel

from gm_companion.desktop.widgets.text import Label

class Ui_GrapplingCorner(object):
    def setupUi(self, GrapplingCorner: QFrame) -> None:
        if not GrapplingCorner.objectName():
            GrapplingCorner.setObjectName(u"GrapplingCorner")
        GrapplingCorner.resize(320, 440)
        GrapplingCorner.setProperty(u"role", u"card")
        self.layout_1 = QVBoxLayout(GrapplingCorner)
        self.layout_1.setSpacing(4)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(10, 10, 10, 10)
        self.layout_2 = QHBoxLayout()
        self.layout_2.setSpacing(6)
        self.layout_2.setObjectName(u"layout_2")
        self.name = ElidedLabel(GrapplingCorner)
        self.name.setObjectName(u"name")
        self.name.setProperty(u"role", u"heading")

        self.layout_2.addWidget(self.name)

        self.falls = FallPips(GrapplingCorner)
        self.falls.setObjectName(u"falls")

        self.layout_2.addWidget(self.falls)

        self.layout_2.setStretch(0, 1)

        self.layout_1.addLayout(self.layout_2)

        self.layout_3 = QHBoxLayout()
        self.layout_3.setSpacing(4)
        self.layout_3.setObjectName(u"layout_3")
        self.role_label = ElidedLabel(GrapplingCorner)
        self.role_label.setObjectName(u"role_label")
        self.role_label.setProperty(u"role", u"small")

        self.layout_3.addWidget(self.role_label)

        self.spacer_4 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_3.addItem(self.spacer_4)

        self.options = QPushButton(GrapplingCorner)
        self.options.setObjectName(u"options")
        self.options.setProperty(u"role", u"flat")
        self.options.setProperty(u"tight", True)

        self.layout_3.addWidget(self.options)


        self.layout_1.addLayout(self.layout_3)

        self.picker = PersonPicker(GrapplingCorner)
        self.picker.setObjectName(u"picker")

        self.layout_1.addWidget(self.picker)

        self.figures = QWidget(GrapplingCorner)
        self.figures.setObjectName(u"figures")
        self.layout_5 = QVBoxLayout(self.figures)
        self.layout_5.setSpacing(9)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.stats = StatTiles(self.figures)
        self.stats.setObjectName(u"stats")

        self.layout_5.addWidget(self.stats)

        self.standing = Chips(self.figures)
        self.standing.setObjectName(u"standing")

        self.layout_5.addWidget(self.standing)

        self.pressure = PressureBar(self.figures)
        self.pressure.setObjectName(u"pressure")

        self.layout_5.addWidget(self.pressure)

        self.targets = Targets(self.figures)
        self.targets.setObjectName(u"targets")

        self.layout_5.addWidget(self.targets)

        self.summary = Label(self.figures)
        self.summary.setObjectName(u"summary")
        self.summary.setWordWrap(True)

        self.layout_5.addWidget(self.summary)


        self.layout_1.addWidget(self.figures)

        self.spacer_6 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_1.addItem(self.spacer_6)

        self.layout_7 = QHBoxLayout()
        self.layout_7.setSpacing(6)
        self.layout_7.setObjectName(u"layout_7")
        self.grasp = QPushButton(GrapplingCorner)
        self.grasp.setObjectName(u"grasp")

        self.layout_7.addWidget(self.grasp)

        self.defend = QPushButton(GrapplingCorner)
        self.defend.setObjectName(u"defend")

        self.layout_7.addWidget(self.defend)

        self.choice = ElidedLabel(GrapplingCorner)
        self.choice.setObjectName(u"choice")
        self.choice.setProperty(u"role", u"muted")
        self.choice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.choice.setMinimumSize(QSize(0, 29))

        self.layout_7.addWidget(self.choice)


        self.layout_1.addLayout(self.layout_7)

        QWidget.setTabOrder(self.options, self.picker)
        QWidget.setTabOrder(self.picker, self.grasp)
        QWidget.setTabOrder(self.grasp, self.defend)

        self.retranslateUi(GrapplingCorner)

        QMetaObject.connectSlotsByName(GrapplingCorner)
    # setupUi

    def retranslateUi(self, GrapplingCorner: QFrame) -> None:
        self.picker.setPlaceholderText(QCoreApplication.translate("GrapplingCorner", u"Type a name, or press Down", None))
        self.grasp.setText(QCoreApplication.translate("GrapplingCorner", u"Grasp", None))
        self.defend.setText(QCoreApplication.translate("GrapplingCorner", u"Defend", None))
        pass
    # retranslateUi
