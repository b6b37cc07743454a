# Written by ui/compile.py from ui/check_editor.ui (434faceb07f3931b). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QCheckBox, QGridLayout, QHBoxLayout, QWidget

from gm_companion.desktop.widgets.fields import (ComboBox, SpinBox)

from gm_companion.desktop.widgets.text import Label

class Ui_CheckEditor(object):
    def setupUi(self, CheckEditor: QWidget) -> None:
        if not CheckEditor.objectName():
            CheckEditor.setObjectName(u"CheckEditor")
        self.grid = QGridLayout(CheckEditor)
        self.grid.setObjectName(u"grid")
        self.grid.setHorizontalSpacing(8)
        self.grid.setVerticalSpacing(4)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.who_label = Label(CheckEditor)
        self.who_label.setObjectName(u"who_label")
        self.who_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.who_label, 0, 0, 1, 1)

        self.who = ComboBox(CheckEditor)
        self.who.setObjectName(u"who")

        self.grid.addWidget(self.who, 1, 0, 1, 1)

        self.skill_label = Label(CheckEditor)
        self.skill_label.setObjectName(u"skill_label")
        self.skill_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.skill_label, 0, 1, 1, 1)

        self.skill = ComboBox(CheckEditor)
        self.skill.setObjectName(u"skill")

        self.grid.addWidget(self.skill, 1, 1, 1, 1)

        self.extra_label = Label(CheckEditor)
        self.extra_label.setObjectName(u"extra_label")
        self.extra_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.extra_label, 0, 2, 1, 1)

        self.extra = SpinBox(CheckEditor)
        self.extra.setObjectName(u"extra")
        self.extra.setMinimum(-100)
        self.extra.setMaximum(100)

        self.grid.addWidget(self.extra, 1, 2, 1, 1)

        self.against_label = Label(CheckEditor)
        self.against_label.setObjectName(u"against_label")
        self.against_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.against_label, 2, 0, 1, 1)

        self.against = ComboBox(CheckEditor)
        self.against.setObjectName(u"against")

        self.grid.addWidget(self.against, 3, 0, 1, 1)

        self.opposition = QHBoxLayout()
        self.opposition.setObjectName(u"opposition")
        self.needed = SpinBox(CheckEditor)
        self.needed.setObjectName(u"needed")
        self.needed.setMinimum(1)
        self.needed.setMaximum(100)
        self.needed.setValue(2)

        self.opposition.addWidget(self.needed)

        self.opposing_skill = ComboBox(CheckEditor)
        self.opposing_skill.setObjectName(u"opposing_skill")

        self.opposition.addWidget(self.opposing_skill)


        self.grid.addLayout(self.opposition, 3, 1, 1, 1)

        self.secret = QCheckBox(CheckEditor)
        self.secret.setObjectName(u"secret")

        self.grid.addWidget(self.secret, 3, 2, 1, 1)

        self.grid.setColumnStretch(0, 3)
        self.grid.setColumnStretch(1, 2)
#if QT_CONFIG(shortcut)
        self.who_label.setBuddy(self.who)
        self.skill_label.setBuddy(self.skill)
        self.extra_label.setBuddy(self.extra)
        self.against_label.setBuddy(self.against)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.who, self.skill)
        QWidget.setTabOrder(self.skill, self.extra)
        QWidget.setTabOrder(self.extra, self.against)
        QWidget.setTabOrder(self.against, self.needed)
        QWidget.setTabOrder(self.needed, self.opposing_skill)
        QWidget.setTabOrder(self.opposing_skill, self.secret)

        self.retranslateUi(CheckEditor)

        QMetaObject.connectSlotsByName(CheckEditor)
    # setupUi

    def retranslateUi(self, CheckEditor: QWidget) -> None:
        self.who_label.setText(QCoreApplication.translate("CheckEditor", u"Who", None))
#if QT_CONFIG(accessibility)
        self.who.setAccessibleName(QCoreApplication.translate("CheckEditor", u"Who rolls", None))
#endif // QT_CONFIG(accessibility)
        self.skill_label.setText(QCoreApplication.translate("CheckEditor", u"Rolls", None))
#if QT_CONFIG(accessibility)
        self.skill.setAccessibleName(QCoreApplication.translate("CheckEditor", u"Skill", None))
#endif // QT_CONFIG(accessibility)
        self.extra_label.setText(QCoreApplication.translate("CheckEditor", u"Extra dice", None))
#if QT_CONFIG(accessibility)
        self.extra.setAccessibleName(QCoreApplication.translate("CheckEditor", u"Extra dice", None))
#endif // QT_CONFIG(accessibility)
        self.against_label.setText(QCoreApplication.translate("CheckEditor", u"Against", None))
#if QT_CONFIG(accessibility)
        self.against.setAccessibleName(QCoreApplication.translate("CheckEditor", u"Against", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.needed.setAccessibleName(QCoreApplication.translate("CheckEditor", u"Successes needed", None))
#endif // QT_CONFIG(accessibility)
        self.needed.setSuffix(QCoreApplication.translate("CheckEditor", u" net", None))
#if QT_CONFIG(accessibility)
        self.opposing_skill.setAccessibleName(QCoreApplication.translate("CheckEditor", u"Opposing skill", None))
#endif // QT_CONFIG(accessibility)
        self.secret.setText(QCoreApplication.translate("CheckEditor", u"Secret", None))
#if QT_CONFIG(accessibility)
        self.secret.setAccessibleName(QCoreApplication.translate("CheckEditor", u"Secret", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.secret.setToolTip(QCoreApplication.translate("CheckEditor", u"Players never learn that it was rolled", None))
#endif // QT_CONFIG(tooltip)
        pass
    # retranslateUi
