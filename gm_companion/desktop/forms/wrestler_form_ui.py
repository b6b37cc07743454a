# Written by ui/compile.py from ui/wrestler_form.ui (9141e9df7867206c). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLineEdit, QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from gm_companion.desktop.games.wrestling.form.counters import CounterFields
from gm_companion.desktop.games.wrestling.form.skills import SkillGrid
from gm_companion.desktop.widgets.fields import ComboBox
from gm_companion.desktop.widgets.folding import Folding
from gm_companion.desktop.widgets.rows import Rows

from gm_companion.desktop.widgets.text import Label

class Ui_WrestlerForm(object):
    def setupUi(self, WrestlerForm: QWidget) -> None:
        if not WrestlerForm.objectName():
            WrestlerForm.setObjectName(u"WrestlerForm")
        self.layout_1 = QVBoxLayout(WrestlerForm)
        self.layout_1.setSpacing(6)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(0, 0, 0, 0)
        self.alignment_row = Folding(WrestlerForm)
        self.alignment_row.setObjectName(u"alignment_row")
        self.layout_2 = QHBoxLayout(self.alignment_row)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.names = QHBoxLayout()
        self.names.setObjectName(u"names")
        self.alignment_label = Label(self.alignment_row)
        self.alignment_label.setObjectName(u"alignment_label")

        self.names.addWidget(self.alignment_label)

        self.alignment = ComboBox(self.alignment_row)
        self.alignment.setObjectName(u"alignment")

        self.names.addWidget(self.alignment)

        self.short_name_label = Label(self.alignment_row)
        self.short_name_label.setObjectName(u"short_name_label")

        self.names.addWidget(self.short_name_label)

        self.short_name = QLineEdit(self.alignment_row)
        self.short_name.setObjectName(u"short_name")
        self.short_name.setProperty(u"role", u"wide")

        self.names.addWidget(self.short_name)

        self.names.setStretch(3, 1)

        self.layout_2.addLayout(self.names)

        self.checks = QHBoxLayout()
        self.checks.setObjectName(u"checks")
        self.scouted = QCheckBox(self.alignment_row)
        self.scouted.setObjectName(u"scouted")

        self.checks.addWidget(self.scouted)

        self.overused = QCheckBox(self.alignment_row)
        self.overused.setObjectName(u"overused")

        self.checks.addWidget(self.overused)


        self.layout_2.addLayout(self.checks)

        self.layout_2.setStretch(0, 1)

        self.layout_1.addWidget(self.alignment_row)

        self.assessment_row = QHBoxLayout()
        self.assessment_row.setObjectName(u"assessment_row")
        self.self_label = Label(WrestlerForm)
        self.self_label.setObjectName(u"self_label")

        self.assessment_row.addWidget(self.self_label)

        self.self_assessment = QLineEdit(WrestlerForm)
        self.self_assessment.setObjectName(u"self_assessment")

        self.assessment_row.addWidget(self.self_assessment)


        self.layout_1.addLayout(self.assessment_row)

        self.counters = CounterFields(WrestlerForm)
        self.counters.setObjectName(u"counters")

        self.layout_1.addWidget(self.counters)

        self.layout_3 = QHBoxLayout()
        self.layout_3.setObjectName(u"layout_3")
        self.skills_heading = Label(WrestlerForm)
        self.skills_heading.setObjectName(u"skills_heading")
        self.skills_heading.setProperty(u"role", u"heading")

        self.layout_3.addWidget(self.skills_heading)

        self.spacer_4 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_3.addItem(self.spacer_4)

        self.check = QPushButton(WrestlerForm)
        self.check.setObjectName(u"check")
        self.check.setProperty(u"role", u"flat")
        self.check.setAutoDefault(False)

        self.layout_3.addWidget(self.check)

        self.build = QPushButton(WrestlerForm)
        self.build.setObjectName(u"build")
        self.build.setProperty(u"role", u"flat")

        self.layout_3.addWidget(self.build)

        self.set_all = QPushButton(WrestlerForm)
        self.set_all.setObjectName(u"set_all")
        self.set_all.setProperty(u"role", u"flat")

        self.layout_3.addWidget(self.set_all)


        self.layout_1.addLayout(self.layout_3)

        self.cap_warning = Label(WrestlerForm)
        self.cap_warning.setObjectName(u"cap_warning")
        self.cap_warning.setProperty(u"role", u"notable")
        self.cap_warning.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_1.addWidget(self.cap_warning)

        self.skills = SkillGrid(WrestlerForm)
        self.skills.setObjectName(u"skills")

        self.layout_1.addWidget(self.skills)

        self.moves_heading = Label(WrestlerForm)
        self.moves_heading.setObjectName(u"moves_heading")
        self.moves_heading.setProperty(u"role", u"heading")

        self.layout_1.addWidget(self.moves_heading)

        self.moves = Rows(WrestlerForm)
        self.moves.setObjectName(u"moves")

        self.layout_1.addWidget(self.moves)

        self.traits_heading = Label(WrestlerForm)
        self.traits_heading.setObjectName(u"traits_heading")
        self.traits_heading.setProperty(u"role", u"heading")

        self.layout_1.addWidget(self.traits_heading)

        self.traits = Rows(WrestlerForm)
        self.traits.setObjectName(u"traits")

        self.layout_1.addWidget(self.traits)

        self.injuries_heading = Label(WrestlerForm)
        self.injuries_heading.setObjectName(u"injuries_heading")
        self.injuries_heading.setProperty(u"role", u"heading")

        self.layout_1.addWidget(self.injuries_heading)

        self.injuries = Rows(WrestlerForm)
        self.injuries.setObjectName(u"injuries")

        self.layout_1.addWidget(self.injuries)

        self.spacer_5 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_1.addItem(self.spacer_5)

#if QT_CONFIG(shortcut)
        self.alignment_label.setBuddy(self.alignment)
        self.short_name_label.setBuddy(self.short_name)
        self.self_label.setBuddy(self.self_assessment)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.alignment, self.short_name)
        QWidget.setTabOrder(self.short_name, self.scouted)
        QWidget.setTabOrder(self.scouted, self.overused)
        QWidget.setTabOrder(self.overused, self.self_assessment)
        QWidget.setTabOrder(self.self_assessment, self.check)
        QWidget.setTabOrder(self.check, self.build)
        QWidget.setTabOrder(self.build, self.set_all)

        self.retranslateUi(WrestlerForm)

        QMetaObject.connectSlotsByName(WrestlerForm)
    # setupUi

    def retranslateUi(self, WrestlerForm: QWidget) -> None:
        self.alignment_label.setText(QCoreApplication.translate("WrestlerForm", u"&Alignment", None))
#if QT_CONFIG(accessibility)
        self.alignment.setAccessibleName(QCoreApplication.translate("WrestlerForm", u"Alignment", None))
#endif // QT_CONFIG(accessibility)
        self.short_name_label.setText(QCoreApplication.translate("WrestlerForm", u"Sho&rt name", None))
#if QT_CONFIG(accessibility)
        self.short_name.setAccessibleName(QCoreApplication.translate("WrestlerForm", u"Short name", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.short_name.setToolTip(QCoreApplication.translate("WrestlerForm", u"What cards, spots and tag teams call this wrestler.", None))
#endif // QT_CONFIG(tooltip)
        self.scouted.setText(QCoreApplication.translate("WrestlerForm", u"Scouted", None))
#if QT_CONFIG(tooltip)
        self.scouted.setToolTip(QCoreApplication.translate("WrestlerForm", u"The players know this wrestler\u2019s exact skills.", None))
#endif // QT_CONFIG(tooltip)
        self.overused.setText(QCoreApplication.translate("WrestlerForm", u"Overused moves", None))
#if QT_CONFIG(tooltip)
        self.overused.setToolTip(QCoreApplication.translate("WrestlerForm", u"The Star Factor of this wrestler\u2019s next match is doubled.", None))
#endif // QT_CONFIG(tooltip)
        self.self_label.setText(QCoreApplication.translate("WrestlerForm", u"&Self-assessment", None))
        self.self_assessment.setPlaceholderText(QCoreApplication.translate("WrestlerForm", u"Their own idea of their strengths, right or wrong", None))
#if QT_CONFIG(accessibility)
        self.self_assessment.setAccessibleName(QCoreApplication.translate("WrestlerForm", u"Self-assessment", None))
#endif // QT_CONFIG(accessibility)
        self.skills_heading.setText(QCoreApplication.translate("WrestlerForm", u"Skills", None))
        self.check.setText(QCoreApplication.translate("WrestlerForm", u"Roll a check", None))
        self.build.setText(QCoreApplication.translate("WrestlerForm", u"Start from a build", None))
        self.set_all.setText(QCoreApplication.translate("WrestlerForm", u"Set all to", None))
        self.moves_heading.setText(QCoreApplication.translate("WrestlerForm", u"Moves", None))
        self.traits_heading.setText(QCoreApplication.translate("WrestlerForm", u"Traits", None))
        self.injuries_heading.setText(QCoreApplication.translate("WrestlerForm", u"Injuries", None))
        pass
    # retranslateUi
