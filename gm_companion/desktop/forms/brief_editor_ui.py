# Written by ui/compile.py from ui/brief_editor.ui (f6edb77cca524bc3). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QComboBox, QFormLayout, QFrame, QGridLayout, QHBoxLayout, QLineEdit, QScrollArea, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.fields import (ComboBox, NotesEdit, SpinBox)
from gm_companion.desktop.widgets.folding import Folding
from gm_companion.desktop.widgets.person_picker import PersonPicker

from gm_companion.desktop.widgets.text import Label

class Ui_BriefEditor(object):
    def setupUi(self, BriefEditor: QFrame) -> None:
        if not BriefEditor.objectName():
            BriefEditor.setObjectName(u"BriefEditor")
        BriefEditor.setProperty(u"role", u"panel")
        self.whole = QVBoxLayout(BriefEditor)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(0, 0, 0, 0)
        self.area = QScrollArea(BriefEditor)
        self.area.setObjectName(u"area")
        self.area.setWidgetResizable(True)
        self.area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.contents = QWidget()
        self.contents.setObjectName(u"contents")
        self.stack = QVBoxLayout(self.contents)
        self.stack.setSpacing(5)
        self.stack.setObjectName(u"stack")
        self.stack.setContentsMargins(10, 10, 10, 10)
        self.columns = Folding(self.contents)
        self.columns.setObjectName(u"columns")
        self.layout_1 = QHBoxLayout(self.columns)
        self.layout_1.setSpacing(14)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(0, 0, 0, 0)
        self.layout_2 = QVBoxLayout()
        self.layout_2.setSpacing(5)
        self.layout_2.setObjectName(u"layout_2")
        self.picker = PersonPicker(self.columns)
        self.picker.setObjectName(u"picker")

        self.layout_2.addWidget(self.picker)

        self.entrants_area = QScrollArea(self.columns)
        self.entrants_area.setObjectName(u"entrants_area")
        self.entrants_area.setWidgetResizable(True)
        self.entrants_area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.entrants_area.setProperty(u"role", u"wide")

        self.layout_2.addWidget(self.entrants_area)


        self.layout_1.addLayout(self.layout_2)

        self.terms = QHBoxLayout()
        self.terms.setObjectName(u"terms")
        self.layout_3 = QFormLayout()
        self.layout_3.setSpacing(5)
        self.layout_3.setObjectName(u"layout_3")
        self.calling_label = Label(self.columns)
        self.calling_label.setObjectName(u"calling_label")

        self.layout_3.setWidget(0, QFormLayout.ItemRole.LabelRole, self.calling_label)

        self.calling = ComboBox(self.columns)
        self.calling.setObjectName(u"calling")

        self.layout_3.setWidget(0, QFormLayout.ItemRole.FieldRole, self.calling)

        self.minutes_label = Label(self.columns)
        self.minutes_label.setObjectName(u"minutes_label")

        self.layout_3.setWidget(1, QFormLayout.ItemRole.LabelRole, self.minutes_label)

        self.layout_4 = QHBoxLayout()
        self.layout_4.setObjectName(u"layout_4")
        self.minutes = SpinBox(self.columns)
        self.minutes.setObjectName(u"minutes")
        self.minutes.setMaximum(600)

        self.layout_4.addWidget(self.minutes)

        self.star_factor_label = Label(self.columns)
        self.star_factor_label.setObjectName(u"star_factor_label")

        self.layout_4.addWidget(self.star_factor_label)

        self.star_factor = SpinBox(self.columns)
        self.star_factor.setObjectName(u"star_factor")
        self.star_factor.setMaximum(9999)

        self.layout_4.addWidget(self.star_factor)

        self.layout_4.setStretch(0, 1)
        self.layout_4.setStretch(2, 1)

        self.layout_3.setLayout(1, QFormLayout.ItemRole.FieldRole, self.layout_4)

        self.agent_label = Label(self.columns)
        self.agent_label.setObjectName(u"agent_label")

        self.layout_3.setWidget(2, QFormLayout.ItemRole.LabelRole, self.agent_label)

        self.agent = QLineEdit(self.columns)
        self.agent.setObjectName(u"agent")

        self.layout_3.setWidget(2, QFormLayout.ItemRole.FieldRole, self.agent)

        self.title_label = Label(self.columns)
        self.title_label.setObjectName(u"title_label")

        self.layout_3.setWidget(3, QFormLayout.ItemRole.LabelRole, self.title_label)

        self.title = QLineEdit(self.columns)
        self.title.setObjectName(u"title")

        self.layout_3.setWidget(3, QFormLayout.ItemRole.FieldRole, self.title)


        self.terms.addLayout(self.layout_3)

        self.layout_5 = QFormLayout()
        self.layout_5.setSpacing(5)
        self.layout_5.setObjectName(u"layout_5")
        self.winner_label = Label(self.columns)
        self.winner_label.setObjectName(u"winner_label")

        self.layout_5.setWidget(0, QFormLayout.ItemRole.LabelRole, self.winner_label)

        self.winner = ComboBox(self.columns)
        self.winner.setObjectName(u"winner")

        self.layout_5.setWidget(0, QFormLayout.ItemRole.FieldRole, self.winner)

        self.method_label = Label(self.columns)
        self.method_label.setObjectName(u"method_label")

        self.layout_5.setWidget(1, QFormLayout.ItemRole.LabelRole, self.method_label)

        self.method = ComboBox(self.columns)
        self.method.setObjectName(u"method")
        self.method.setEditable(True)
        self.method.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)

        self.layout_5.setWidget(1, QFormLayout.ItemRole.FieldRole, self.method)

        self.finish_move_label = Label(self.columns)
        self.finish_move_label.setObjectName(u"finish_move_label")

        self.layout_5.setWidget(2, QFormLayout.ItemRole.LabelRole, self.finish_move_label)

        self.finish_move = ComboBox(self.columns)
        self.finish_move.setObjectName(u"finish_move")
        self.finish_move.setEditable(True)
        self.finish_move.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)

        self.layout_5.setWidget(2, QFormLayout.ItemRole.FieldRole, self.finish_move)

        self.finish_text_label = Label(self.columns)
        self.finish_text_label.setObjectName(u"finish_text_label")

        self.layout_5.setWidget(3, QFormLayout.ItemRole.LabelRole, self.finish_text_label)

        self.finish_text = QLineEdit(self.columns)
        self.finish_text.setObjectName(u"finish_text")

        self.layout_5.setWidget(3, QFormLayout.ItemRole.FieldRole, self.finish_text)


        self.terms.addLayout(self.layout_5)

        self.layout_6 = QGridLayout()
        self.layout_6.setSpacing(5)
        self.layout_6.setObjectName(u"layout_6")
        self.match_type_label = Label(self.columns)
        self.match_type_label.setObjectName(u"match_type_label")

        self.layout_6.addWidget(self.match_type_label, 0, 0, 1, 1)

        self.match_type = ComboBox(self.columns)
        self.match_type.setObjectName(u"match_type")

        self.layout_6.addWidget(self.match_type, 0, 1, 1, 1)

        self.gm_notes_label = Label(self.columns)
        self.gm_notes_label.setObjectName(u"gm_notes_label")

        self.layout_6.addWidget(self.gm_notes_label, 1, 0, 1, 1)

        self.gm_notes = NotesEdit(self.columns)
        self.gm_notes.setObjectName(u"gm_notes")

        self.layout_6.addWidget(self.gm_notes, 1, 1, 1, 1)

        self.new_note_label = Label(self.columns)
        self.new_note_label.setObjectName(u"new_note_label")

        self.layout_6.addWidget(self.new_note_label, 2, 0, 1, 1)

        self.new_note = QLineEdit(self.columns)
        self.new_note.setObjectName(u"new_note")

        self.layout_6.addWidget(self.new_note, 2, 1, 1, 1)

        self.layout_6.setRowStretch(1, 1)

        self.terms.addLayout(self.layout_6)

        self.terms.setStretch(0, 10)
        self.terms.setStretch(1, 7)
        self.terms.setStretch(2, 9)

        self.layout_1.addLayout(self.terms)

        self.layout_1.setStretch(0, 15)
        self.layout_1.setStretch(1, 26)

        self.stack.addWidget(self.columns)

        self.notes_area = QScrollArea(self.contents)
        self.notes_area.setObjectName(u"notes_area")
        self.notes_area.setWidgetResizable(True)
        self.notes_area.setFocusPolicy(Qt.FocusPolicy.NoFocus)

        self.stack.addWidget(self.notes_area)

        self.area.setWidget(self.contents)

        self.whole.addWidget(self.area)

#if QT_CONFIG(shortcut)
        self.calling_label.setBuddy(self.calling)
        self.minutes_label.setBuddy(self.minutes)
        self.star_factor_label.setBuddy(self.star_factor)
        self.agent_label.setBuddy(self.agent)
        self.title_label.setBuddy(self.title)
        self.winner_label.setBuddy(self.winner)
        self.method_label.setBuddy(self.method)
        self.finish_move_label.setBuddy(self.finish_move)
        self.finish_text_label.setBuddy(self.finish_text)
        self.match_type_label.setBuddy(self.match_type)
        self.gm_notes_label.setBuddy(self.gm_notes)
        self.new_note_label.setBuddy(self.new_note)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.picker, self.calling)
        QWidget.setTabOrder(self.calling, self.minutes)
        QWidget.setTabOrder(self.minutes, self.star_factor)
        QWidget.setTabOrder(self.star_factor, self.agent)
        QWidget.setTabOrder(self.agent, self.title)
        QWidget.setTabOrder(self.title, self.winner)
        QWidget.setTabOrder(self.winner, self.method)
        QWidget.setTabOrder(self.method, self.finish_move)
        QWidget.setTabOrder(self.finish_move, self.finish_text)
        QWidget.setTabOrder(self.finish_text, self.match_type)
        QWidget.setTabOrder(self.match_type, self.gm_notes)
        QWidget.setTabOrder(self.gm_notes, self.new_note)

        self.retranslateUi(BriefEditor)

        QMetaObject.connectSlotsByName(BriefEditor)
    # setupUi

    def retranslateUi(self, BriefEditor: QFrame) -> None:
        self.picker.setPlaceholderText(QCoreApplication.translate("BriefEditor", u"Add a wrestler or a team, or name a new one", None))
#if QT_CONFIG(accessibility)
        self.picker.setAccessibleName(QCoreApplication.translate("BriefEditor", u"Add a wrestler or a team", None))
#endif // QT_CONFIG(accessibility)
        self.calling_label.setText(QCoreApplication.translate("BriefEditor", u"&Calling", None))
#if QT_CONFIG(accessibility)
        self.calling.setAccessibleName(QCoreApplication.translate("BriefEditor", u"Calling", None))
#endif // QT_CONFIG(accessibility)
        self.minutes_label.setText(QCoreApplication.translate("BriefEditor", u"&Length", None))
        self.minutes.setSuffix(QCoreApplication.translate("BriefEditor", u" min", None))
        self.minutes.setSpecialValueText(QCoreApplication.translate("BriefEditor", u"Open", None))
#if QT_CONFIG(accessibility)
        self.minutes.setAccessibleName(QCoreApplication.translate("BriefEditor", u"Length", None))
#endif // QT_CONFIG(accessibility)
        self.star_factor_label.setText(QCoreApplication.translate("BriefEditor", u"&Star Factor", None))
#if QT_CONFIG(accessibility)
        self.star_factor.setAccessibleName(QCoreApplication.translate("BriefEditor", u"Star Factor", None))
#endif // QT_CONFIG(accessibility)
        self.agent_label.setText(QCoreApplication.translate("BriefEditor", u"&Agent", None))
        self.agent.setPlaceholderText(QCoreApplication.translate("BriefEditor", u"Who helps to plan it", None))
#if QT_CONFIG(accessibility)
        self.agent.setAccessibleName(QCoreApplication.translate("BriefEditor", u"Agent", None))
#endif // QT_CONFIG(accessibility)
        self.title_label.setText(QCoreApplication.translate("BriefEditor", u"B&illing", None))
        self.title.setPlaceholderText(QCoreApplication.translate("BriefEditor", u"Their names, unless you say", None))
#if QT_CONFIG(accessibility)
        self.title.setAccessibleName(QCoreApplication.translate("BriefEditor", u"Billing", None))
#endif // QT_CONFIG(accessibility)
        self.winner_label.setText(QCoreApplication.translate("BriefEditor", u"&Winner", None))
#if QT_CONFIG(accessibility)
        self.winner.setAccessibleName(QCoreApplication.translate("BriefEditor", u"Winning side", None))
#endif // QT_CONFIG(accessibility)
        self.method_label.setText(QCoreApplication.translate("BriefEditor", u"B&y", None))
#if QT_CONFIG(accessibility)
        self.method.setAccessibleName(QCoreApplication.translate("BriefEditor", u"Method", None))
#endif // QT_CONFIG(accessibility)
        self.finish_move_label.setText(QCoreApplication.translate("BriefEditor", u"Wi&th", None))
#if QT_CONFIG(accessibility)
        self.finish_move.setAccessibleName(QCoreApplication.translate("BriefEditor", u"Finishing move", None))
#endif // QT_CONFIG(accessibility)
        self.finish_text_label.setText(QCoreApplication.translate("BriefEditor", u"H&ow", None))
        self.finish_text.setPlaceholderText(QCoreApplication.translate("BriefEditor", u"The finish in words", None))
#if QT_CONFIG(accessibility)
        self.finish_text.setAccessibleName(QCoreApplication.translate("BriefEditor", u"The finish in words", None))
#endif // QT_CONFIG(accessibility)
        self.match_type_label.setText(QCoreApplication.translate("BriefEditor", u"Ty&pe", None))
#if QT_CONFIG(accessibility)
        self.match_type.setAccessibleName(QCoreApplication.translate("BriefEditor", u"Match type", None))
#endif // QT_CONFIG(accessibility)
        self.gm_notes_label.setText(QCoreApplication.translate("BriefEditor", u"&GM\u2019s\n"
"notes", None))
        self.gm_notes.setPlaceholderText(QCoreApplication.translate("BriefEditor", u"Players never see these", None))
#if QT_CONFIG(accessibility)
        self.gm_notes.setAccessibleName(QCoreApplication.translate("BriefEditor", u"GM\u2019s notes", None))
#endif // QT_CONFIG(accessibility)
        self.new_note_label.setText(QCoreApplication.translate("BriefEditor", u"&Note", None))
        self.new_note.setPlaceholderText(QCoreApplication.translate("BriefEditor", u"Add a booker\u2019s note", None))
#if QT_CONFIG(accessibility)
        self.new_note.setAccessibleName(QCoreApplication.translate("BriefEditor", u"Add a booker\u2019s note", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
