# Written by ui/compile.py from ui/skill_editor.ui (517e5696eb0a0dd6). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLineEdit, QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.fields import ComboBox

from gm_companion.desktop.widgets.text import Label

class Ui_SkillEditor(object):
    def setupUi(self, SkillEditor: QWidget) -> None:
        if not SkillEditor.objectName():
            SkillEditor.setObjectName(u"SkillEditor")
        SkillEditor.resize(320, 360)
        self.layout_5 = QVBoxLayout(SkillEditor)
        self.layout_5.setSpacing(8)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.layout_1 = QFormLayout()
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.layout_1.setHorizontalSpacing(12)
        self.layout_1.setVerticalSpacing(8)
        self.name_label = Label(SkillEditor)
        self.name_label.setObjectName(u"name_label")

        self.layout_1.setWidget(0, QFormLayout.ItemRole.LabelRole, self.name_label)

        self.name = QLineEdit(SkillEditor)
        self.name.setObjectName(u"name")

        self.layout_1.setWidget(0, QFormLayout.ItemRole.FieldRole, self.name)

        self.contact_label = Label(SkillEditor)
        self.contact_label.setObjectName(u"contact_label")

        self.layout_1.setWidget(1, QFormLayout.ItemRole.LabelRole, self.contact_label)

        self.contact = ComboBox(SkillEditor)
        self.contact.setObjectName(u"contact")

        self.layout_1.setWidget(1, QFormLayout.ItemRole.FieldRole, self.contact)

        self.body_part_label = Label(SkillEditor)
        self.body_part_label.setObjectName(u"body_part_label")

        self.layout_1.setWidget(2, QFormLayout.ItemRole.LabelRole, self.body_part_label)

        self.body_part = QLineEdit(SkillEditor)
        self.body_part.setObjectName(u"body_part")

        self.layout_1.setWidget(2, QFormLayout.ItemRole.FieldRole, self.body_part)


        self.layout_5.addLayout(self.layout_1)

        self.problem = Label(SkillEditor)
        self.problem.setObjectName(u"problem")
        self.problem.setProperty(u"role", u"bad")
        self.problem.setWordWrap(True)

        self.layout_5.addWidget(self.problem)

        self.advice = Label(SkillEditor)
        self.advice.setObjectName(u"advice")
        self.advice.setProperty(u"role", u"muted")
        self.advice.setWordWrap(True)

        self.layout_5.addWidget(self.advice)

        self.space_2 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_5.addItem(self.space_2)

        self.layout_4 = QHBoxLayout()
        self.layout_4.setSpacing(8)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.space_3 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_4.addItem(self.space_3)

        self.remove = QPushButton(SkillEditor)
        self.remove.setObjectName(u"remove")
        self.remove.setAutoDefault(False)

        self.layout_4.addWidget(self.remove)


        self.layout_5.addLayout(self.layout_4)

#if QT_CONFIG(shortcut)
        self.name_label.setBuddy(self.name)
        self.contact_label.setBuddy(self.contact)
        self.body_part_label.setBuddy(self.body_part)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.name, self.contact)
        QWidget.setTabOrder(self.contact, self.body_part)
        QWidget.setTabOrder(self.body_part, self.remove)

        self.retranslateUi(SkillEditor)

        QMetaObject.connectSlotsByName(SkillEditor)
    # setupUi

    def retranslateUi(self, SkillEditor: QWidget) -> None:
        self.name_label.setText(QCoreApplication.translate("SkillEditor", u"Name", None))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(QCoreApplication.translate("SkillEditor", u"Name of the skill", None))
#endif // QT_CONFIG(accessibility)
        self.contact_label.setText(QCoreApplication.translate("SkillEditor", u"Contact", None))
#if QT_CONFIG(accessibility)
        self.contact.setAccessibleName(QCoreApplication.translate("SkillEditor", u"Usual contact of its spots", None))
#endif // QT_CONFIG(accessibility)
        self.body_part_label.setText(QCoreApplication.translate("SkillEditor", u"A botch hurts", None))
#if QT_CONFIG(accessibility)
        self.body_part.setAccessibleName(QCoreApplication.translate("SkillEditor", u"Body part that a botch tends to hurt", None))
#endif // QT_CONFIG(accessibility)
        self.body_part.setPlaceholderText(QCoreApplication.translate("SkillEditor", u"For example, knee", None))
        self.problem.setText("")
        self.advice.setText("")
        self.remove.setText(QCoreApplication.translate("SkillEditor", u"Remove skill", None))
#if QT_CONFIG(accessibility)
        self.remove.setAccessibleName(QCoreApplication.translate("SkillEditor", u"Remove skill", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
