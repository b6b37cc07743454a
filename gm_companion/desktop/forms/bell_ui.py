# Written by ui/compile.py from ui/bell.ui (fa1e11d098bf763d). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QDialog, QFrame, QHBoxLayout, QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from gm_companion.desktop.dialogs.bell.line_editor import LineEditor
from gm_companion.desktop.widgets.chips import Chips
from gm_companion.desktop.widgets.row_list import RowList
from gm_companion.desktop.widgets.text import ElidedLabel

from gm_companion.desktop.widgets.text import Label

from gm_companion.desktop.widgets.dialog_size import size_for_text

class Ui_Bell(object):
    def setupUi(self, Bell: QDialog) -> None:
        if not Bell.objectName():
            Bell.setObjectName(u"Bell")
        size_for_text(Bell, 820, 640)
        self.stack = QVBoxLayout(Bell)
        self.stack.setSpacing(8)
        self.stack.setObjectName(u"stack")
        self.stack.setContentsMargins(14, 14, 14, 14)
        self.top = QHBoxLayout()
        self.top.setSpacing(8)
        self.top.setObjectName(u"top")
        self.top.setContentsMargins(0, 0, 0, 0)
        self.title = ElidedLabel(Bell)
        self.title.setObjectName(u"title")
        self.title.setProperty(u"role", u"title")

        self.top.addWidget(self.title)

        self.stars = Label(Bell)
        self.stars.setObjectName(u"stars")
        self.stars.setProperty(u"role", u"notable")

        self.top.addWidget(self.stars)

        self.top.setStretch(0, 1)

        self.stack.addLayout(self.top)

        self.advice = Label(Bell)
        self.advice.setObjectName(u"advice")
        self.advice.setProperty(u"role", u"muted")
        self.advice.setWordWrap(True)

        self.stack.addWidget(self.advice)

        self.panel = QFrame(Bell)
        self.panel.setObjectName(u"panel")
        self.panel.setProperty(u"role", u"panel")
        self.listing = QVBoxLayout(self.panel)
        self.listing.setSpacing(6)
        self.listing.setObjectName(u"listing")
        self.listing.setContentsMargins(8, 8, 8, 8)
        self.ticks = Chips(self.panel)
        self.ticks.setObjectName(u"ticks")

        self.listing.addWidget(self.ticks)

        self.lines = RowList(self.panel)
        self.lines.setObjectName(u"lines")

        self.listing.addWidget(self.lines)

        self.editor = LineEditor(self.panel)
        self.editor.setObjectName(u"editor")

        self.listing.addWidget(self.editor)

        self.listing.setStretch(1, 1)

        self.stack.addWidget(self.panel)

        self.award_panel = QFrame(Bell)
        self.award_panel.setObjectName(u"award_panel")
        self.award_panel.setProperty(u"role", u"panel")
        self.awarding = QVBoxLayout(self.award_panel)
        self.awarding.setSpacing(4)
        self.awarding.setObjectName(u"awarding")
        self.awarding.setContentsMargins(8, 8, 8, 8)
        self.award_top = QHBoxLayout()
        self.award_top.setSpacing(8)
        self.award_top.setObjectName(u"award_top")
        self.award_top.setContentsMargins(0, 0, 0, 0)
        self.award_title = Label(self.award_panel)
        self.award_title.setObjectName(u"award_title")
        self.award_title.setProperty(u"role", u"strong")

        self.award_top.addWidget(self.award_title)

        self.award_gap = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.award_top.addItem(self.award_gap)

        self.add_other = QPushButton(self.award_panel)
        self.add_other.setObjectName(u"add_other")
        self.add_other.setAutoDefault(False)
        self.add_other.setProperty(u"role", u"flat")

        self.award_top.addWidget(self.add_other)


        self.awarding.addLayout(self.award_top)

        self.award = LineEditor(self.award_panel)
        self.award.setObjectName(u"award")

        self.awarding.addWidget(self.award)


        self.stack.addWidget(self.award_panel)

        self.dependents_panel = QFrame(Bell)
        self.dependents_panel.setObjectName(u"dependents_panel")
        self.dependents_panel.setProperty(u"role", u"panel")
        self.dependents_stack = QVBoxLayout(self.dependents_panel)
        self.dependents_stack.setSpacing(4)
        self.dependents_stack.setObjectName(u"dependents_stack")
        self.dependents_stack.setContentsMargins(8, 8, 8, 8)
        self.dependents_title = Label(self.dependents_panel)
        self.dependents_title.setObjectName(u"dependents_title")
        self.dependents_title.setProperty(u"role", u"strong")
        self.dependents_title.setWordWrap(True)

        self.dependents_stack.addWidget(self.dependents_title)

        self.dependents = RowList(self.dependents_panel)
        self.dependents.setObjectName(u"dependents")

        self.dependents_stack.addWidget(self.dependents)


        self.stack.addWidget(self.dependents_panel)

        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(8)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setContentsMargins(0, 0, 0, 0)
        self.problem = Label(Bell)
        self.problem.setObjectName(u"problem")
        self.problem.setProperty(u"role", u"bad")
        self.problem.setWordWrap(True)

        self.buttons.addWidget(self.problem)

        self.later = QPushButton(Bell)
        self.later.setObjectName(u"later")
        self.later.setAutoDefault(False)

        self.buttons.addWidget(self.later)

        self.reopen = QPushButton(Bell)
        self.reopen.setObjectName(u"reopen")
        self.reopen.setAutoDefault(False)

        self.buttons.addWidget(self.reopen)

        self.finalise = QPushButton(Bell)
        self.finalise.setObjectName(u"finalise")
        self.finalise.setAutoDefault(False)
        self.finalise.setProperty(u"role", u"primary")

        self.buttons.addWidget(self.finalise)

        self.buttons.setStretch(0, 1)

        self.stack.addLayout(self.buttons)

        self.stack.setStretch(2, 1)
        QWidget.setTabOrder(self.lines, self.add_other)
        QWidget.setTabOrder(self.add_other, self.dependents)
        QWidget.setTabOrder(self.dependents, self.later)
        QWidget.setTabOrder(self.later, self.reopen)
        QWidget.setTabOrder(self.reopen, self.finalise)

        self.retranslateUi(Bell)

        QMetaObject.connectSlotsByName(Bell)
    # setupUi

    def retranslateUi(self, Bell: QDialog) -> None:
        Bell.setWindowTitle(QCoreApplication.translate("Bell", u"The bell", None))
#if QT_CONFIG(accessibility)
        self.ticks.setAccessibleName(QCoreApplication.translate("Bell", u"Story beats and moves to establish", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.lines.setAccessibleName(QCoreApplication.translate("Bell", u"Consequences", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.editor.setAccessibleName(QCoreApplication.translate("Bell", u"The selected consequence", None))
#endif // QT_CONFIG(accessibility)
        self.add_other.setText(QCoreApplication.translate("Bell", u"Add something else", None))
#if QT_CONFIG(accessibility)
        self.award.setAccessibleName(QCoreApplication.translate("Bell", u"A new award", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.dependents.setAccessibleName(QCoreApplication.translate("Bell", u"Later bouts that leaned on this one", None))
#endif // QT_CONFIG(accessibility)
        self.later.setText(QCoreApplication.translate("Bell", u"Not yet", None))
        self.reopen.setText(QCoreApplication.translate("Bell", u"Reopen", None))
        self.finalise.setText(QCoreApplication.translate("Bell", u"Finalise", None))
    # retranslateUi
