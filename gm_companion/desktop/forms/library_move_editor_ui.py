# Written by ui/compile.py from ui/library_move_editor.ui (b939f602c1dc177e). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLineEdit, QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.fields import ComboBox

from gm_companion.desktop.widgets.text import Label

class Ui_LibraryMoveEditor(object):
    def setupUi(self, LibraryMoveEditor: QWidget) -> None:
        if not LibraryMoveEditor.objectName():
            LibraryMoveEditor.setObjectName(u"LibraryMoveEditor")
        LibraryMoveEditor.resize(320, 360)
        self.layout_5 = QVBoxLayout(LibraryMoveEditor)
        self.layout_5.setSpacing(8)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.layout_1 = QFormLayout()
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.layout_1.setHorizontalSpacing(12)
        self.layout_1.setVerticalSpacing(8)
        self.name_label = Label(LibraryMoveEditor)
        self.name_label.setObjectName(u"name_label")

        self.layout_1.setWidget(0, QFormLayout.ItemRole.LabelRole, self.name_label)

        self.name = QLineEdit(LibraryMoveEditor)
        self.name.setObjectName(u"name")

        self.layout_1.setWidget(0, QFormLayout.ItemRole.FieldRole, self.name)

        self.skill_label = Label(LibraryMoveEditor)
        self.skill_label.setObjectName(u"skill_label")

        self.layout_1.setWidget(1, QFormLayout.ItemRole.LabelRole, self.skill_label)

        self.skill = ComboBox(LibraryMoveEditor)
        self.skill.setObjectName(u"skill")

        self.layout_1.setWidget(1, QFormLayout.ItemRole.FieldRole, self.skill)

        self.receiver_label = Label(LibraryMoveEditor)
        self.receiver_label.setObjectName(u"receiver_label")

        self.layout_1.setWidget(2, QFormLayout.ItemRole.LabelRole, self.receiver_label)

        self.receiver = ComboBox(LibraryMoveEditor)
        self.receiver.setObjectName(u"receiver")

        self.layout_1.setWidget(2, QFormLayout.ItemRole.FieldRole, self.receiver)

        self.phase_label = Label(LibraryMoveEditor)
        self.phase_label.setObjectName(u"phase_label")

        self.layout_1.setWidget(3, QFormLayout.ItemRole.LabelRole, self.phase_label)

        self.phase = ComboBox(LibraryMoveEditor)
        self.phase.setObjectName(u"phase")

        self.layout_1.setWidget(3, QFormLayout.ItemRole.FieldRole, self.phase)

        self.stunt_label = Label(LibraryMoveEditor)
        self.stunt_label.setObjectName(u"stunt_label")

        self.layout_1.setWidget(4, QFormLayout.ItemRole.LabelRole, self.stunt_label)

        self.stunt = ComboBox(LibraryMoveEditor)
        self.stunt.setObjectName(u"stunt")

        self.layout_1.setWidget(4, QFormLayout.ItemRole.FieldRole, self.stunt)


        self.layout_5.addLayout(self.layout_1)

        self.problem = Label(LibraryMoveEditor)
        self.problem.setObjectName(u"problem")
        self.problem.setProperty(u"role", u"bad")
        self.problem.setWordWrap(True)

        self.layout_5.addWidget(self.problem)

        self.advice = Label(LibraryMoveEditor)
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

        self.remove = QPushButton(LibraryMoveEditor)
        self.remove.setObjectName(u"remove")
        self.remove.setAutoDefault(False)

        self.layout_4.addWidget(self.remove)


        self.layout_5.addLayout(self.layout_4)

#if QT_CONFIG(shortcut)
        self.name_label.setBuddy(self.name)
        self.skill_label.setBuddy(self.skill)
        self.receiver_label.setBuddy(self.receiver)
        self.phase_label.setBuddy(self.phase)
        self.stunt_label.setBuddy(self.stunt)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.name, self.skill)
        QWidget.setTabOrder(self.skill, self.receiver)
        QWidget.setTabOrder(self.receiver, self.phase)
        QWidget.setTabOrder(self.phase, self.stunt)
        QWidget.setTabOrder(self.stunt, self.remove)

        self.retranslateUi(LibraryMoveEditor)

        QMetaObject.connectSlotsByName(LibraryMoveEditor)
    # setupUi

    def retranslateUi(self, LibraryMoveEditor: QWidget) -> None:
        self.name_label.setText(QCoreApplication.translate("LibraryMoveEditor", u"Name", None))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(QCoreApplication.translate("LibraryMoveEditor", u"Name of the move", None))
#endif // QT_CONFIG(accessibility)
        self.skill_label.setText(QCoreApplication.translate("LibraryMoveEditor", u"Performer rolls", None))
#if QT_CONFIG(accessibility)
        self.skill.setAccessibleName(QCoreApplication.translate("LibraryMoveEditor", u"Skill that the performer rolls", None))
#endif // QT_CONFIG(accessibility)
        self.receiver_label.setText(QCoreApplication.translate("LibraryMoveEditor", u"Receiver rolls", None))
#if QT_CONFIG(accessibility)
        self.receiver.setAccessibleName(QCoreApplication.translate("LibraryMoveEditor", u"Skill that the receiver rolls", None))
#endif // QT_CONFIG(accessibility)
        self.phase_label.setText(QCoreApplication.translate("LibraryMoveEditor", u"Used in the", None))
#if QT_CONFIG(accessibility)
        self.phase.setAccessibleName(QCoreApplication.translate("LibraryMoveEditor", u"Its place in a match", None))
#endif // QT_CONFIG(accessibility)
        self.stunt_label.setText(QCoreApplication.translate("LibraryMoveEditor", u"Stunt", None))
#if QT_CONFIG(accessibility)
        self.stunt.setAccessibleName(QCoreApplication.translate("LibraryMoveEditor", u"Stunt", None))
#endif // QT_CONFIG(accessibility)
        self.problem.setText("")
        self.advice.setText(QCoreApplication.translate("LibraryMoveEditor", u"Any wrestler can use these moves, and the app draws on them to fill empty minutes. Spots that are already in a match stay as they are. Signatures and finishers belong on a wrestler\u2019s own sheet.", None))
        self.remove.setText(QCoreApplication.translate("LibraryMoveEditor", u"Delete move", None))
#if QT_CONFIG(accessibility)
        self.remove.setAccessibleName(QCoreApplication.translate("LibraryMoveEditor", u"Delete move", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
