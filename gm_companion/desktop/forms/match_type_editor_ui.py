# Written by ui/compile.py from ui/match_type_editor.ui (d0a29064ac345b38). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QCheckBox, QFormLayout, QHBoxLayout, QLineEdit, QPushButton, QScrollArea, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.rows import Rows

from gm_companion.desktop.widgets.text import Label

class Ui_MatchTypeEditor(object):
    def setupUi(self, MatchTypeEditor: QWidget) -> None:
        if not MatchTypeEditor.objectName():
            MatchTypeEditor.setObjectName(u"MatchTypeEditor")
        self.stack = QVBoxLayout(MatchTypeEditor)
        self.stack.setSpacing(8)
        self.stack.setObjectName(u"stack")
        self.stack.setContentsMargins(0, 0, 0, 0)
        self.fields = QFormLayout()
        self.fields.setObjectName(u"fields")
        self.fields.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.name_label = Label(MatchTypeEditor)
        self.name_label.setObjectName(u"name_label")

        self.fields.setWidget(0, QFormLayout.ItemRole.LabelRole, self.name_label)

        self.name = QLineEdit(MatchTypeEditor)
        self.name.setObjectName(u"name")

        self.fields.setWidget(0, QFormLayout.ItemRole.FieldRole, self.name)

        self.endings_label = Label(MatchTypeEditor)
        self.endings_label.setObjectName(u"endings_label")

        self.fields.setWidget(1, QFormLayout.ItemRole.LabelRole, self.endings_label)

        self.endings = QLineEdit(MatchTypeEditor)
        self.endings.setObjectName(u"endings")

        self.fields.setWidget(1, QFormLayout.ItemRole.FieldRole, self.endings)

        self.eliminations = QCheckBox(MatchTypeEditor)
        self.eliminations.setObjectName(u"eliminations")

        self.fields.setWidget(2, QFormLayout.ItemRole.FieldRole, self.eliminations)


        self.stack.addLayout(self.fields)

        self.moves_heading = Label(MatchTypeEditor)
        self.moves_heading.setObjectName(u"moves_heading")
        self.moves_heading.setProperty(u"role", u"heading")

        self.stack.addWidget(self.moves_heading)

        self.moves_area = QScrollArea(MatchTypeEditor)
        self.moves_area.setObjectName(u"moves_area")
        self.moves_area.setWidgetResizable(True)
        self.moves_area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.moves = Rows()
        self.moves.setObjectName(u"moves")
        self.moves_area.setWidget(self.moves)

        self.stack.addWidget(self.moves_area)

        self.problem = Label(MatchTypeEditor)
        self.problem.setObjectName(u"problem")
        self.problem.setProperty(u"role", u"bad")
        self.problem.setWordWrap(True)

        self.stack.addWidget(self.problem)

        self.foot = QHBoxLayout()
        self.foot.setObjectName(u"foot")
        self.advice = Label(MatchTypeEditor)
        self.advice.setObjectName(u"advice")
        self.advice.setProperty(u"role", u"muted")
        self.advice.setWordWrap(True)

        self.foot.addWidget(self.advice)

        self.remove = QPushButton(MatchTypeEditor)
        self.remove.setObjectName(u"remove")
        self.remove.setAutoDefault(False)

        self.foot.addWidget(self.remove)

        self.foot.setStretch(0, 1)

        self.stack.addLayout(self.foot)

        self.stack.setStretch(2, 1)
#if QT_CONFIG(shortcut)
        self.name_label.setBuddy(self.name)
        self.endings_label.setBuddy(self.endings)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(MatchTypeEditor)

        QMetaObject.connectSlotsByName(MatchTypeEditor)
    # setupUi

    def retranslateUi(self, MatchTypeEditor: QWidget) -> None:
        self.name_label.setText(QCoreApplication.translate("MatchTypeEditor", u"Name", None))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(QCoreApplication.translate("MatchTypeEditor", u"Name of the match type", None))
#endif // QT_CONFIG(accessibility)
        self.endings_label.setText(QCoreApplication.translate("MatchTypeEditor", u"Won by", None))
#if QT_CONFIG(accessibility)
        self.endings.setAccessibleName(QCoreApplication.translate("MatchTypeEditor", u"Ways to end", None))
#endif // QT_CONFIG(accessibility)
        self.endings.setPlaceholderText(QCoreApplication.translate("MatchTypeEditor", u"pinfall, submission", None))
#if QT_CONFIG(tooltip)
        self.endings.setToolTip(QCoreApplication.translate("MatchTypeEditor", u"The ways in which it can end, with commas between, the likeliest first.", None))
#endif // QT_CONFIG(tooltip)
        self.eliminations.setText(QCoreApplication.translate("MatchTypeEditor", u"Wrestlers are eliminated one by one", None))
        self.moves_heading.setText(QCoreApplication.translate("MatchTypeEditor", u"Moves that it adds to the library", None))
        self.advice.setText(QCoreApplication.translate("MatchTypeEditor", u"Match types are ours. A type changes no dice; only its stunts do.", None))
        self.remove.setText(QCoreApplication.translate("MatchTypeEditor", u"Delete type", None))
        pass
    # retranslateUi
