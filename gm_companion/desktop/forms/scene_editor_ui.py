# Written by ui/compile.py from ui/scene_editor.ui (6d0b4057c3b35ff2). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from gm_companion.desktop.widgets.chips import Chips
from gm_companion.desktop.widgets.fields import (ComboBox, NotesEdit)
from gm_companion.desktop.widgets.person_picker import PersonPicker

from gm_companion.desktop.widgets.text import Label

class Ui_SceneEditor(object):
    def setupUi(self, SceneEditor: QWidget) -> None:
        if not SceneEditor.objectName():
            SceneEditor.setObjectName(u"SceneEditor")
        self.grid = QGridLayout(SceneEditor)
        self.grid.setObjectName(u"grid")
        self.grid.setHorizontalSpacing(8)
        self.grid.setVerticalSpacing(4)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.type_label = Label(SceneEditor)
        self.type_label.setObjectName(u"type_label")
        self.type_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.type_label, 0, 0, 1, 1)

        self.type = ComboBox(SceneEditor)
        self.type.setObjectName(u"type")

        self.grid.addWidget(self.type, 1, 0, 1, 1)

        self.title_label = Label(SceneEditor)
        self.title_label.setObjectName(u"title_label")
        self.title_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.title_label, 0, 1, 1, 1)

        self.title = QLineEdit(SceneEditor)
        self.title.setObjectName(u"title")

        self.grid.addWidget(self.title, 1, 1, 1, 1)

        self.picker_label = Label(SceneEditor)
        self.picker_label.setObjectName(u"picker_label")
        self.picker_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.picker_label, 2, 0, 1, 2)

        self.picker = PersonPicker(SceneEditor)
        self.picker.setObjectName(u"picker")

        self.grid.addWidget(self.picker, 3, 0, 1, 2)

        self.people = Chips(SceneEditor)
        self.people.setObjectName(u"people")

        self.grid.addWidget(self.people, 4, 0, 1, 2)

        self.text_label = Label(SceneEditor)
        self.text_label.setObjectName(u"text_label")
        self.text_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.text_label, 5, 0, 1, 2)

        self.text = NotesEdit(SceneEditor)
        self.text.setObjectName(u"text")

        self.grid.addWidget(self.text, 6, 0, 1, 2)

        self.notes_label = Label(SceneEditor)
        self.notes_label.setObjectName(u"notes_label")
        self.notes_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.notes_label, 7, 0, 1, 2)

        self.notes = NotesEdit(SceneEditor)
        self.notes.setObjectName(u"notes")

        self.grid.addWidget(self.notes, 8, 0, 1, 2)

        self.grid.setRowStretch(6, 3)
        self.grid.setRowStretch(8, 1)
        self.grid.setColumnStretch(0, 1)
        self.grid.setColumnStretch(1, 2)
#if QT_CONFIG(shortcut)
        self.type_label.setBuddy(self.type)
        self.title_label.setBuddy(self.title)
        self.picker_label.setBuddy(self.picker)
        self.text_label.setBuddy(self.text)
        self.notes_label.setBuddy(self.notes)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.type, self.title)
        QWidget.setTabOrder(self.title, self.picker)
        QWidget.setTabOrder(self.picker, self.text)
        QWidget.setTabOrder(self.text, self.notes)

        self.retranslateUi(SceneEditor)

        QMetaObject.connectSlotsByName(SceneEditor)
    # setupUi

    def retranslateUi(self, SceneEditor: QWidget) -> None:
        self.type_label.setText(QCoreApplication.translate("SceneEditor", u"Type", None))
#if QT_CONFIG(accessibility)
        self.type.setAccessibleName(QCoreApplication.translate("SceneEditor", u"Type", None))
#endif // QT_CONFIG(accessibility)
        self.title_label.setText(QCoreApplication.translate("SceneEditor", u"Title", None))
#if QT_CONFIG(accessibility)
        self.title.setAccessibleName(QCoreApplication.translate("SceneEditor", u"Title", None))
#endif // QT_CONFIG(accessibility)
        self.title.setPlaceholderText(QCoreApplication.translate("SceneEditor", u"Optional", None))
        self.picker_label.setText(QCoreApplication.translate("SceneEditor", u"Who is in it (P)", None))
#if QT_CONFIG(accessibility)
        self.picker.setAccessibleName(QCoreApplication.translate("SceneEditor", u"Add someone", None))
#endif // QT_CONFIG(accessibility)
        self.picker.setPlaceholderText(QCoreApplication.translate("SceneEditor", u"Type a name to add", None))
        self.text_label.setText(QCoreApplication.translate("SceneEditor", u"What happens (W)", None))
#if QT_CONFIG(accessibility)
        self.text.setAccessibleName(QCoreApplication.translate("SceneEditor", u"What happens", None))
#endif // QT_CONFIG(accessibility)
        self.text.setPlaceholderText(QCoreApplication.translate("SceneEditor", u"Players can read this once it is played.", None))
        self.notes_label.setText(QCoreApplication.translate("SceneEditor", u"GM\u2019s notes", None))
#if QT_CONFIG(accessibility)
        self.notes.setAccessibleName(QCoreApplication.translate("SceneEditor", u"GM\u2019s notes", None))
#endif // QT_CONFIG(accessibility)
        self.notes.setPlaceholderText(QCoreApplication.translate("SceneEditor", u"Players never see these.", None))
        pass
    # retranslateUi
