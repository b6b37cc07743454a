# Written by ui/compile.py from ui/calling_card.ui (20ec48166b38332a). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QVBoxLayout

from gm_companion.desktop.games.wrestling.advice.band_chart import BandChart
from gm_companion.desktop.widgets.text import Label

class Ui_CallingCard(object):
    def setupUi(self, CallingCard: QFrame) -> None:
        if not CallingCard.objectName():
            CallingCard.setObjectName(u"CallingCard")
        CallingCard.setProperty(u"role", u"panel")
        self.body = QVBoxLayout(CallingCard)
        self.body.setObjectName(u"body")
        self.title = Label(CallingCard)
        self.title.setObjectName(u"title")
        self.title.setProperty(u"role", u"heading")

        self.body.addWidget(self.title)

        self.modifier = Label(CallingCard)
        self.modifier.setObjectName(u"modifier")
        self.modifier.setProperty(u"role", u"muted")
        self.modifier.setWordWrap(True)

        self.body.addWidget(self.modifier)

        self.chart = BandChart(CallingCard)
        self.chart.setObjectName(u"chart")

        self.body.addWidget(self.chart)

        self.figures = QGridLayout()
        self.figures.setObjectName(u"figures")
        self.total_label = Label(CallingCard)
        self.total_label.setObjectName(u"total_label")
        self.total_label.setProperty(u"role", u"muted")

        self.figures.addWidget(self.total_label, 0, 0, 1, 1)

        self.total = Label(CallingCard)
        self.total.setObjectName(u"total")
        self.total.setAlignment(Qt.AlignmentFlag.AlignRight|Qt.AlignmentFlag.AlignVCenter)
        self.total.setProperty(u"role", u"strong")

        self.figures.addWidget(self.total, 0, 1, 1, 1)

        self.script_label = Label(CallingCard)
        self.script_label.setObjectName(u"script_label")
        self.script_label.setProperty(u"role", u"muted")

        self.figures.addWidget(self.script_label, 1, 0, 1, 1)

        self.script = Label(CallingCard)
        self.script.setObjectName(u"script")
        self.script.setAlignment(Qt.AlignmentFlag.AlignRight|Qt.AlignmentFlag.AlignVCenter)
        self.script.setProperty(u"role", u"strong")

        self.figures.addWidget(self.script, 1, 1, 1, 1)

        self.injury_label = Label(CallingCard)
        self.injury_label.setObjectName(u"injury_label")
        self.injury_label.setProperty(u"role", u"muted")

        self.figures.addWidget(self.injury_label, 2, 0, 1, 1)

        self.injury = Label(CallingCard)
        self.injury.setObjectName(u"injury")
        self.injury.setAlignment(Qt.AlignmentFlag.AlignRight|Qt.AlignmentFlag.AlignVCenter)
        self.injury.setProperty(u"role", u"strong")

        self.figures.addWidget(self.injury, 2, 1, 1, 1)


        self.body.addLayout(self.figures)

        self.choose = QPushButton(CallingCard)
        self.choose.setObjectName(u"choose")
        self.choose.setAutoDefault(False)

        self.body.addWidget(self.choose)


        self.retranslateUi(CallingCard)

        QMetaObject.connectSlotsByName(CallingCard)
    # setupUi

    def retranslateUi(self, CallingCard: QFrame) -> None:
        self.total_label.setText(QCoreApplication.translate("CallingCard", u"Expected total", None))
        self.script_label.setText(QCoreApplication.translate("CallingCard", u"Script holds", None))
        self.injury_label.setText(QCoreApplication.translate("CallingCard", u"Injury", None))
        self.choose.setText(QCoreApplication.translate("CallingCard", u"Use this calling", None))
        pass
    # retranslateUi
