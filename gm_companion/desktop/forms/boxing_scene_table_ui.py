# Written by ui/compile.py from ui/boxing_scene_table.ui (a4bda2e0c40f6fb7). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLineEdit, QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.fields import (ComboBox, SpinBox)

from gm_companion.desktop.widgets.text import Label

class Ui_BoxingSceneTable(object):
    def setupUi(self, BoxingSceneTable: QWidget) -> None:
        if not BoxingSceneTable.objectName():
            BoxingSceneTable.setObjectName(u"BoxingSceneTable")
        self.page = QVBoxLayout(BoxingSceneTable)
        self.page.setSpacing(12)
        self.page.setObjectName(u"page")
        self.page.setContentsMargins(14, 14, 14, 14)
        self.about = Label(BoxingSceneTable)
        self.about.setObjectName(u"about")
        self.about.setProperty(u"role", u"muted")
        self.about.setWordWrap(True)

        self.page.addWidget(self.about)

        self.rows = QGridLayout()
        self.rows.setSpacing(6)
        self.rows.setObjectName(u"rows")
        self.rows.setContentsMargins(0, 0, 0, 0)
        self.draws_label = Label(BoxingSceneTable)
        self.draws_label.setObjectName(u"draws_label")
        self.draws_label.setProperty(u"role", u"muted")

        self.rows.addWidget(self.draws_label, 0, 1, 1, 1)

        self.against_label = Label(BoxingSceneTable)
        self.against_label.setObjectName(u"against_label")
        self.against_label.setProperty(u"role", u"muted")

        self.rows.addWidget(self.against_label, 0, 2, 1, 1)

        self.wins_label = Label(BoxingSceneTable)
        self.wins_label.setObjectName(u"wins_label")
        self.wins_label.setProperty(u"role", u"muted")

        self.rows.addWidget(self.wins_label, 0, 3, 1, 1)

        self.loses_label = Label(BoxingSceneTable)
        self.loses_label.setObjectName(u"loses_label")
        self.loses_label.setProperty(u"role", u"muted")

        self.rows.addWidget(self.loses_label, 0, 4, 1, 1)

        self.work_label = Label(BoxingSceneTable)
        self.work_label.setObjectName(u"work_label")
        self.work_label.setProperty(u"role", u"strong")

        self.rows.addWidget(self.work_label, 1, 0, 1, 1)

        self.work_draws_size = QHBoxLayout()
        self.work_draws_size.setSpacing(2)
        self.work_draws_size.setObjectName(u"work_draws_size")
        self.work_draws_size.setContentsMargins(0, 0, 0, 0)
        self.work_draws = ComboBox(BoxingSceneTable)
        self.work_draws.setObjectName(u"work_draws")
        self.work_draws.setMinimumSize(QSize(120, 0))

        self.work_draws_size.addWidget(self.work_draws)

        self.work_draws_plus = SpinBox(BoxingSceneTable)
        self.work_draws_plus.setObjectName(u"work_draws_plus")
        self.work_draws_plus.setMinimum(-27)
        self.work_draws_plus.setMaximum(27)

        self.work_draws_size.addWidget(self.work_draws_plus)


        self.rows.addLayout(self.work_draws_size, 1, 1, 1, 1)

        self.work_against_size = QHBoxLayout()
        self.work_against_size.setSpacing(2)
        self.work_against_size.setObjectName(u"work_against_size")
        self.work_against_size.setContentsMargins(0, 0, 0, 0)
        self.work_against = ComboBox(BoxingSceneTable)
        self.work_against.setObjectName(u"work_against")
        self.work_against.setMinimumSize(QSize(120, 0))

        self.work_against_size.addWidget(self.work_against)

        self.work_against_plus = SpinBox(BoxingSceneTable)
        self.work_against_plus.setObjectName(u"work_against_plus")
        self.work_against_plus.setMinimum(-27)
        self.work_against_plus.setMaximum(27)

        self.work_against_size.addWidget(self.work_against_plus)


        self.rows.addLayout(self.work_against_size, 1, 2, 1, 1)

        self.work_wins = QLineEdit(BoxingSceneTable)
        self.work_wins.setObjectName(u"work_wins")
        self.work_wins.setMinimumSize(QSize(130, 0))

        self.rows.addWidget(self.work_wins, 1, 3, 1, 1)

        self.work_loses = QLineEdit(BoxingSceneTable)
        self.work_loses.setObjectName(u"work_loses")
        self.work_loses.setMinimumSize(QSize(130, 0))

        self.rows.addWidget(self.work_loses, 1, 4, 1, 1)

        self.training_label = Label(BoxingSceneTable)
        self.training_label.setObjectName(u"training_label")
        self.training_label.setProperty(u"role", u"strong")

        self.rows.addWidget(self.training_label, 2, 0, 1, 1)

        self.training_draws_size = QHBoxLayout()
        self.training_draws_size.setSpacing(2)
        self.training_draws_size.setObjectName(u"training_draws_size")
        self.training_draws_size.setContentsMargins(0, 0, 0, 0)
        self.training_draws = ComboBox(BoxingSceneTable)
        self.training_draws.setObjectName(u"training_draws")
        self.training_draws.setMinimumSize(QSize(120, 0))

        self.training_draws_size.addWidget(self.training_draws)

        self.training_draws_plus = SpinBox(BoxingSceneTable)
        self.training_draws_plus.setObjectName(u"training_draws_plus")
        self.training_draws_plus.setMinimum(-27)
        self.training_draws_plus.setMaximum(27)

        self.training_draws_size.addWidget(self.training_draws_plus)


        self.rows.addLayout(self.training_draws_size, 2, 1, 1, 1)

        self.training_against_size = QHBoxLayout()
        self.training_against_size.setSpacing(2)
        self.training_against_size.setObjectName(u"training_against_size")
        self.training_against_size.setContentsMargins(0, 0, 0, 0)
        self.training_against = ComboBox(BoxingSceneTable)
        self.training_against.setObjectName(u"training_against")
        self.training_against.setMinimumSize(QSize(120, 0))

        self.training_against_size.addWidget(self.training_against)

        self.training_against_plus = SpinBox(BoxingSceneTable)
        self.training_against_plus.setObjectName(u"training_against_plus")
        self.training_against_plus.setMinimum(-27)
        self.training_against_plus.setMaximum(27)

        self.training_against_size.addWidget(self.training_against_plus)


        self.rows.addLayout(self.training_against_size, 2, 2, 1, 1)

        self.training_wins = QLineEdit(BoxingSceneTable)
        self.training_wins.setObjectName(u"training_wins")
        self.training_wins.setMinimumSize(QSize(130, 0))

        self.rows.addWidget(self.training_wins, 2, 3, 1, 1)

        self.training_loses = QLineEdit(BoxingSceneTable)
        self.training_loses.setObjectName(u"training_loses")
        self.training_loses.setMinimumSize(QSize(130, 0))

        self.rows.addWidget(self.training_loses, 2, 4, 1, 1)

        self.connection_label = Label(BoxingSceneTable)
        self.connection_label.setObjectName(u"connection_label")
        self.connection_label.setProperty(u"role", u"strong")

        self.rows.addWidget(self.connection_label, 3, 0, 1, 1)

        self.connection_draws_size = QHBoxLayout()
        self.connection_draws_size.setSpacing(2)
        self.connection_draws_size.setObjectName(u"connection_draws_size")
        self.connection_draws_size.setContentsMargins(0, 0, 0, 0)
        self.connection_draws = ComboBox(BoxingSceneTable)
        self.connection_draws.setObjectName(u"connection_draws")
        self.connection_draws.setMinimumSize(QSize(120, 0))

        self.connection_draws_size.addWidget(self.connection_draws)

        self.connection_draws_plus = SpinBox(BoxingSceneTable)
        self.connection_draws_plus.setObjectName(u"connection_draws_plus")
        self.connection_draws_plus.setMinimum(-27)
        self.connection_draws_plus.setMaximum(27)

        self.connection_draws_size.addWidget(self.connection_draws_plus)


        self.rows.addLayout(self.connection_draws_size, 3, 1, 1, 1)

        self.connection_against_size = QHBoxLayout()
        self.connection_against_size.setSpacing(2)
        self.connection_against_size.setObjectName(u"connection_against_size")
        self.connection_against_size.setContentsMargins(0, 0, 0, 0)
        self.connection_against = ComboBox(BoxingSceneTable)
        self.connection_against.setObjectName(u"connection_against")
        self.connection_against.setMinimumSize(QSize(120, 0))

        self.connection_against_size.addWidget(self.connection_against)

        self.connection_against_plus = SpinBox(BoxingSceneTable)
        self.connection_against_plus.setObjectName(u"connection_against_plus")
        self.connection_against_plus.setMinimum(-27)
        self.connection_against_plus.setMaximum(27)

        self.connection_against_size.addWidget(self.connection_against_plus)


        self.rows.addLayout(self.connection_against_size, 3, 2, 1, 1)

        self.connection_wins = QLineEdit(BoxingSceneTable)
        self.connection_wins.setObjectName(u"connection_wins")
        self.connection_wins.setMinimumSize(QSize(130, 0))

        self.rows.addWidget(self.connection_wins, 3, 3, 1, 1)

        self.connection_loses = QLineEdit(BoxingSceneTable)
        self.connection_loses.setObjectName(u"connection_loses")
        self.connection_loses.setMinimumSize(QSize(130, 0))

        self.rows.addWidget(self.connection_loses, 3, 4, 1, 1)

        self.soothe_label = Label(BoxingSceneTable)
        self.soothe_label.setObjectName(u"soothe_label")
        self.soothe_label.setProperty(u"role", u"strong")

        self.rows.addWidget(self.soothe_label, 4, 0, 1, 1)

        self.soothe_draws_size = QHBoxLayout()
        self.soothe_draws_size.setSpacing(2)
        self.soothe_draws_size.setObjectName(u"soothe_draws_size")
        self.soothe_draws_size.setContentsMargins(0, 0, 0, 0)
        self.soothe_draws = ComboBox(BoxingSceneTable)
        self.soothe_draws.setObjectName(u"soothe_draws")
        self.soothe_draws.setMinimumSize(QSize(120, 0))

        self.soothe_draws_size.addWidget(self.soothe_draws)

        self.soothe_draws_plus = SpinBox(BoxingSceneTable)
        self.soothe_draws_plus.setObjectName(u"soothe_draws_plus")
        self.soothe_draws_plus.setMinimum(-27)
        self.soothe_draws_plus.setMaximum(27)

        self.soothe_draws_size.addWidget(self.soothe_draws_plus)


        self.rows.addLayout(self.soothe_draws_size, 4, 1, 1, 1)

        self.soothe_against_size = QHBoxLayout()
        self.soothe_against_size.setSpacing(2)
        self.soothe_against_size.setObjectName(u"soothe_against_size")
        self.soothe_against_size.setContentsMargins(0, 0, 0, 0)
        self.soothe_against = ComboBox(BoxingSceneTable)
        self.soothe_against.setObjectName(u"soothe_against")
        self.soothe_against.setMinimumSize(QSize(120, 0))

        self.soothe_against_size.addWidget(self.soothe_against)

        self.soothe_against_plus = SpinBox(BoxingSceneTable)
        self.soothe_against_plus.setObjectName(u"soothe_against_plus")
        self.soothe_against_plus.setMinimum(-27)
        self.soothe_against_plus.setMaximum(27)

        self.soothe_against_size.addWidget(self.soothe_against_plus)


        self.rows.addLayout(self.soothe_against_size, 4, 2, 1, 1)

        self.soothe_wins = QLineEdit(BoxingSceneTable)
        self.soothe_wins.setObjectName(u"soothe_wins")
        self.soothe_wins.setMinimumSize(QSize(130, 0))

        self.rows.addWidget(self.soothe_wins, 4, 3, 1, 1)

        self.soothe_loses = QLineEdit(BoxingSceneTable)
        self.soothe_loses.setObjectName(u"soothe_loses")
        self.soothe_loses.setMinimumSize(QSize(130, 0))

        self.rows.addWidget(self.soothe_loses, 4, 4, 1, 1)

        self.threat_label = Label(BoxingSceneTable)
        self.threat_label.setObjectName(u"threat_label")
        self.threat_label.setProperty(u"role", u"strong")

        self.rows.addWidget(self.threat_label, 5, 0, 1, 1)

        self.threat_draws_size = QHBoxLayout()
        self.threat_draws_size.setSpacing(2)
        self.threat_draws_size.setObjectName(u"threat_draws_size")
        self.threat_draws_size.setContentsMargins(0, 0, 0, 0)
        self.threat_draws = ComboBox(BoxingSceneTable)
        self.threat_draws.setObjectName(u"threat_draws")
        self.threat_draws.setMinimumSize(QSize(120, 0))

        self.threat_draws_size.addWidget(self.threat_draws)

        self.threat_draws_plus = SpinBox(BoxingSceneTable)
        self.threat_draws_plus.setObjectName(u"threat_draws_plus")
        self.threat_draws_plus.setMinimum(-27)
        self.threat_draws_plus.setMaximum(27)

        self.threat_draws_size.addWidget(self.threat_draws_plus)


        self.rows.addLayout(self.threat_draws_size, 5, 1, 1, 1)

        self.threat_against_size = QHBoxLayout()
        self.threat_against_size.setSpacing(2)
        self.threat_against_size.setObjectName(u"threat_against_size")
        self.threat_against_size.setContentsMargins(0, 0, 0, 0)
        self.threat_against = ComboBox(BoxingSceneTable)
        self.threat_against.setObjectName(u"threat_against")
        self.threat_against.setMinimumSize(QSize(120, 0))

        self.threat_against_size.addWidget(self.threat_against)

        self.threat_against_plus = SpinBox(BoxingSceneTable)
        self.threat_against_plus.setObjectName(u"threat_against_plus")
        self.threat_against_plus.setMinimum(-27)
        self.threat_against_plus.setMaximum(27)

        self.threat_against_size.addWidget(self.threat_against_plus)


        self.rows.addLayout(self.threat_against_size, 5, 2, 1, 1)

        self.threat_wins = QLineEdit(BoxingSceneTable)
        self.threat_wins.setObjectName(u"threat_wins")
        self.threat_wins.setMinimumSize(QSize(130, 0))

        self.rows.addWidget(self.threat_wins, 5, 3, 1, 1)

        self.threat_loses = QLineEdit(BoxingSceneTable)
        self.threat_loses.setObjectName(u"threat_loses")
        self.threat_loses.setMinimumSize(QSize(130, 0))

        self.rows.addWidget(self.threat_loses, 5, 4, 1, 1)

        self.rows.setColumnStretch(3, 1)
        self.rows.setColumnStretch(4, 1)

        self.page.addLayout(self.rows)

        self.hint = Label(BoxingSceneTable)
        self.hint.setObjectName(u"hint")
        self.hint.setProperty(u"role", u"muted")
        self.hint.setWordWrap(True)

        self.page.addWidget(self.hint)

        self.problem = Label(BoxingSceneTable)
        self.problem.setObjectName(u"problem")
        self.problem.setProperty(u"role", u"bad")
        self.problem.setWordWrap(True)

        self.page.addWidget(self.problem)

        self.foot = QHBoxLayout()
        self.foot.setSpacing(8)
        self.foot.setObjectName(u"foot")
        self.foot.setContentsMargins(0, 0, 0, 0)
        self.top_wage_label = Label(BoxingSceneTable)
        self.top_wage_label.setObjectName(u"top_wage_label")
        self.top_wage_label.setProperty(u"role", u"strong")

        self.foot.addWidget(self.top_wage_label)

        self.top_wage = SpinBox(BoxingSceneTable)
        self.top_wage.setObjectName(u"top_wage")
        self.top_wage.setMinimum(1)
        self.top_wage.setMaximum(27)

        self.foot.addWidget(self.top_wage)

        self.foot_space = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.foot.addItem(self.foot_space)

        self.reset = QPushButton(BoxingSceneTable)
        self.reset.setObjectName(u"reset")
        self.reset.setAutoDefault(False)

        self.foot.addWidget(self.reset)


        self.page.addLayout(self.foot)

        self.page_space = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.page.addItem(self.page_space)


        self.retranslateUi(BoxingSceneTable)

        QMetaObject.connectSlotsByName(BoxingSceneTable)
    # setupUi

    def retranslateUi(self, BoxingSceneTable: QWidget) -> None:
        self.about.setText(QCoreApplication.translate("BoxingSceneTable", u"Every draw and number here is ours, so change them to match your book. A tie is a loss. The sum is what a Work scene names, or the Cash that is spent on Training, a Connection or Soothing.", None))
        self.draws_label.setText(QCoreApplication.translate("BoxingSceneTable", u"Draws, plus", None))
        self.against_label.setText(QCoreApplication.translate("BoxingSceneTable", u"Against, plus", None))
        self.wins_label.setText(QCoreApplication.translate("BoxingSceneTable", u"Wins", None))
        self.loses_label.setText(QCoreApplication.translate("BoxingSceneTable", u"Loses", None))
        self.work_label.setText(QCoreApplication.translate("BoxingSceneTable", u"Work", None))
#if QT_CONFIG(accessibility)
        self.work_draws.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Work draws", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.work_draws_plus.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Work draws, plus", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.work_against.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Work is against", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.work_against_plus.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Work is against, plus", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.work_wins.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Work wins", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.work_loses.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Work loses", None))
#endif // QT_CONFIG(accessibility)
        self.training_label.setText(QCoreApplication.translate("BoxingSceneTable", u"Training", None))
#if QT_CONFIG(accessibility)
        self.training_draws.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Training draws", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.training_draws_plus.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Training draws, plus", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.training_against.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Training is against", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.training_against_plus.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Training is against, plus", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.training_wins.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Training wins", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.training_loses.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Training loses", None))
#endif // QT_CONFIG(accessibility)
        self.connection_label.setText(QCoreApplication.translate("BoxingSceneTable", u"Connection", None))
#if QT_CONFIG(accessibility)
        self.connection_draws.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Connection draws", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.connection_draws_plus.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Connection draws, plus", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.connection_against.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Connection is against", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.connection_against_plus.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Connection is against, plus", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.connection_wins.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Connection wins", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.connection_loses.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Connection loses", None))
#endif // QT_CONFIG(accessibility)
        self.soothe_label.setText(QCoreApplication.translate("BoxingSceneTable", u"Soothe", None))
#if QT_CONFIG(accessibility)
        self.soothe_draws.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Soothe draws", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.soothe_draws_plus.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Soothe draws, plus", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.soothe_against.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Soothe is against", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.soothe_against_plus.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Soothe is against, plus", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.soothe_wins.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Soothe wins", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.soothe_loses.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Soothe loses", None))
#endif // QT_CONFIG(accessibility)
        self.threat_label.setText(QCoreApplication.translate("BoxingSceneTable", u"Threat", None))
#if QT_CONFIG(accessibility)
        self.threat_draws.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Threat draws", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.threat_draws_plus.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Threat draws, plus", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.threat_against.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Threat is against", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.threat_against_plus.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Threat is against, plus", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.threat_wins.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Threat wins", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.threat_loses.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"Threat loses", None))
#endif // QT_CONFIG(accessibility)
        self.hint.setText(QCoreApplication.translate("BoxingSceneTable", u"Write an outcome as \u201c+1 Hope, \u22121 Pain\u201d, \u201c+sum Cash\u201d, \u201c+1 Trait\u201d or \u201cnothing\u201d.", None))
        self.problem.setText("")
        self.top_wage_label.setText(QCoreApplication.translate("BoxingSceneTable", u"The largest sum for Work", None))
#if QT_CONFIG(accessibility)
        self.top_wage.setAccessibleName(QCoreApplication.translate("BoxingSceneTable", u"The largest sum for Work", None))
#endif // QT_CONFIG(accessibility)
        self.reset.setText(QCoreApplication.translate("BoxingSceneTable", u"Restore our table", None))
        pass
    # retranslateUi
