# Written by ui/compile.py from ui/story_beat.ui (6b846c6210961c16). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLineEdit, QPushButton, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.date_field import DateField
from gm_companion.desktop.widgets.fields import ComboBox
from gm_companion.desktop.widgets.folding import Folding

class Ui_StoryBeat(object):
    def setupUi(self, StoryBeat: QWidget) -> None:
        if not StoryBeat.objectName():
            StoryBeat.setObjectName(u"StoryBeat")
        self.stack = QVBoxLayout(StoryBeat)
        self.stack.setSpacing(6)
        self.stack.setObjectName(u"stack")
        self.stack.setContentsMargins(0, 0, 0, 0)
        self.text = QLineEdit(StoryBeat)
        self.text.setObjectName(u"text")

        self.stack.addWidget(self.text)

        self.folding_row = Folding(StoryBeat)
        self.folding_row.setObjectName(u"folding_row")
        self.when_row = QHBoxLayout(self.folding_row)
        self.when_row.setSpacing(8)
        self.when_row.setObjectName(u"when_row")
        self.when_row.setContentsMargins(0, 0, 0, 0)
        self.timing = QHBoxLayout()
        self.timing.setObjectName(u"timing")
        self.when = ComboBox(self.folding_row)
        self.when.setObjectName(u"when")
        self.when.setProperty(u"role", u"roomy")

        self.timing.addWidget(self.when)

        self.date = DateField(self.folding_row)
        self.date.setObjectName(u"date")
        self.date.setMinimumSize(QSize(130, 0))

        self.timing.addWidget(self.date)

        self.timing.setStretch(0, 1)

        self.when_row.addLayout(self.timing)

        self.saving = QHBoxLayout()
        self.saving.setObjectName(u"saving")
        self.secret = QCheckBox(self.folding_row)
        self.secret.setObjectName(u"secret")

        self.saving.addWidget(self.secret)

        self.cancel = QPushButton(self.folding_row)
        self.cancel.setObjectName(u"cancel")
        self.cancel.setAutoDefault(False)

        self.saving.addWidget(self.cancel)

        self.save = QPushButton(self.folding_row)
        self.save.setObjectName(u"save")
        self.save.setAutoDefault(False)

        self.saving.addWidget(self.save)


        self.when_row.addLayout(self.saving)

        self.when_row.setStretch(0, 1)

        self.stack.addWidget(self.folding_row)

        QWidget.setTabOrder(self.text, self.when)
        QWidget.setTabOrder(self.when, self.date)
        QWidget.setTabOrder(self.date, self.secret)
        QWidget.setTabOrder(self.secret, self.cancel)
        QWidget.setTabOrder(self.cancel, self.save)

        self.retranslateUi(StoryBeat)

        QMetaObject.connectSlotsByName(StoryBeat)
    # setupUi

    def retranslateUi(self, StoryBeat: QWidget) -> None:
#if QT_CONFIG(accessibility)
        self.text.setAccessibleName(QCoreApplication.translate("StoryBeat", u"What happens in the beat", None))
#endif // QT_CONFIG(accessibility)
        self.text.setPlaceholderText(QCoreApplication.translate("StoryBeat", u"Add a beat: what happened, or what will", None))
#if QT_CONFIG(accessibility)
        self.when.setAccessibleName(QCoreApplication.translate("StoryBeat", u"When the beat happens", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.date.setAccessibleName(QCoreApplication.translate("StoryBeat", u"Day of the beat", None))
#endif // QT_CONFIG(accessibility)
        self.secret.setText(QCoreApplication.translate("StoryBeat", u"Stays secret", None))
#if QT_CONFIG(tooltip)
        self.secret.setToolTip(QCoreApplication.translate("StoryBeat", u"Players never read a plan. Tick this to keep it from them once it has happened, too.", None))
#endif // QT_CONFIG(tooltip)
        self.cancel.setText(QCoreApplication.translate("StoryBeat", u"Cancel", None))
        self.save.setText(QCoreApplication.translate("StoryBeat", u"Add beat", None))
        pass
    # retranslateUi
