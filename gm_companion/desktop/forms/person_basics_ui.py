# Written by ui/compile.py from ui/person_basics.ui (65d1f20d1318a7fb). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QCheckBox, QFormLayout, QHBoxLayout, QLineEdit, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from gm_companion.desktop.screens.roster.portrait import PortraitButton
from gm_companion.desktop.widgets.fields import NotesEdit
from gm_companion.desktop.widgets.folding import Folding

from gm_companion.desktop.widgets.text import Label

class Ui_PersonBasics(object):
    def setupUi(self, PersonBasics: QWidget) -> None:
        if not PersonBasics.objectName():
            PersonBasics.setObjectName(u"PersonBasics")
        self.layout_1 = QHBoxLayout(PersonBasics)
        self.layout_1.setSpacing(12)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(0, 0, 0, 0)
        self.layout_2 = QVBoxLayout()
        self.layout_2.setObjectName(u"layout_2")
        self.portrait = PortraitButton(PersonBasics)
        self.portrait.setObjectName(u"portrait")

        self.layout_2.addWidget(self.portrait)

        self.spacer_3 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_2.addItem(self.spacer_3)


        self.layout_1.addLayout(self.layout_2)

        self.fields = QFormLayout()
        self.fields.setObjectName(u"fields")
        self.name_label = Label(PersonBasics)
        self.name_label.setObjectName(u"name_label")

        self.fields.setWidget(0, QFormLayout.ItemRole.LabelRole, self.name_label)

        self.name_row = Folding(PersonBasics)
        self.name_row.setObjectName(u"name_row")
        self.layout_4 = QHBoxLayout(self.name_row)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.name = QLineEdit(self.name_row)
        self.name.setObjectName(u"name")
        self.name.setProperty(u"role", u"wide")

        self.layout_4.addWidget(self.name)

        self.checks = QHBoxLayout()
        self.checks.setObjectName(u"checks")
        self.player = QCheckBox(self.name_row)
        self.player.setObjectName(u"player")

        self.checks.addWidget(self.player)

        self.own_dice = QCheckBox(self.name_row)
        self.own_dice.setObjectName(u"own_dice")

        self.checks.addWidget(self.own_dice)


        self.layout_4.addLayout(self.checks)

        self.layout_4.setStretch(0, 1)

        self.fields.setWidget(0, QFormLayout.ItemRole.FieldRole, self.name_row)

        self.description_label = Label(PersonBasics)
        self.description_label.setObjectName(u"description_label")

        self.fields.setWidget(1, QFormLayout.ItemRole.LabelRole, self.description_label)

        self.description = NotesEdit(PersonBasics)
        self.description.setObjectName(u"description")
        self.description.setProperty(u"role", u"short")

        self.fields.setWidget(1, QFormLayout.ItemRole.FieldRole, self.description)

        self.notes_label = Label(PersonBasics)
        self.notes_label.setObjectName(u"notes_label")

        self.fields.setWidget(2, QFormLayout.ItemRole.LabelRole, self.notes_label)

        self.notes = NotesEdit(PersonBasics)
        self.notes.setObjectName(u"notes")
        self.notes.setProperty(u"role", u"short")

        self.fields.setWidget(2, QFormLayout.ItemRole.FieldRole, self.notes)


        self.layout_1.addLayout(self.fields)

#if QT_CONFIG(shortcut)
        self.name_label.setBuddy(self.name)
        self.description_label.setBuddy(self.description)
        self.notes_label.setBuddy(self.notes)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.portrait, self.name)
        QWidget.setTabOrder(self.name, self.player)
        QWidget.setTabOrder(self.player, self.own_dice)
        QWidget.setTabOrder(self.own_dice, self.description)
        QWidget.setTabOrder(self.description, self.notes)

        self.retranslateUi(PersonBasics)

        QMetaObject.connectSlotsByName(PersonBasics)
    # setupUi

    def retranslateUi(self, PersonBasics: QWidget) -> None:
#if QT_CONFIG(accessibility)
        self.portrait.setAccessibleName(QCoreApplication.translate("PersonBasics", u"Portrait", None))
#endif // QT_CONFIG(accessibility)
        self.name_label.setText(QCoreApplication.translate("PersonBasics", u"&Name", None))
        self.name.setPlaceholderText(QCoreApplication.translate("PersonBasics", u"Only the name is required", None))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(QCoreApplication.translate("PersonBasics", u"Name", None))
#endif // QT_CONFIG(accessibility)
        self.player.setText(QCoreApplication.translate("PersonBasics", u"A player\u2019s character", None))
        self.own_dice.setText(QCoreApplication.translate("PersonBasics", u"Own dice", None))
#if QT_CONFIG(tooltip)
        self.own_dice.setToolTip(QCoreApplication.translate("PersonBasics", u"Play stops for you to type what the player rolls or draws.", None))
#endif // QT_CONFIG(tooltip)
        self.description_label.setText(QCoreApplication.translate("PersonBasics", u"&Description", None))
        self.description.setPlaceholderText(QCoreApplication.translate("PersonBasics", u"What anyone can see. Players may read it.", None))
#if QT_CONFIG(accessibility)
        self.description.setAccessibleName(QCoreApplication.translate("PersonBasics", u"Description", None))
#endif // QT_CONFIG(accessibility)
        self.notes_label.setText(QCoreApplication.translate("PersonBasics", u"GM\u2019s n&otes", None))
        self.notes.setPlaceholderText(QCoreApplication.translate("PersonBasics", u"Players never read these.", None))
#if QT_CONFIG(accessibility)
        self.notes.setAccessibleName(QCoreApplication.translate("PersonBasics", u"GM\u2019s notes", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
