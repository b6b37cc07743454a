# Written by ui/compile.py from ui/story_beat.ui (a5db6c87381818c1). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLineEdit, QPushButton, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.date_field import DateField
from gm_companion.desktop.widgets.fields import ComboBox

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

        self.when_row = QHBoxLayout()
        self.when_row.setSpacing(8)
        self.when_row.setObjectName(u"when_row")
        self.when_row.setContentsMargins(0, 0, 0, 0)
        self.when = ComboBox(StoryBeat)
        self.when.setObjectName(u"when")
        self.when.setMinimumSize(QSize(130, 0))

        self.when_row.addWidget(self.when)

        self.date = DateField(StoryBeat)
        self.date.setObjectName(u"date")
        self.date.setMinimumSize(QSize(130, 0))

        self.when_row.addWidget(self.date)

        self.secret = QCheckBox(StoryBeat)
        self.secret.setObjectName(u"secret")

        self.when_row.addWidget(self.secret)

        self.cancel = QPushButton(StoryBeat)
        self.cancel.setObjectName(u"cancel")
        self.cancel.setAutoDefault(False)

        self.when_row.addWidget(self.cancel)

        self.save = QPushButton(StoryBeat)
        self.save.setObjectName(u"save")
        self.save.setAutoDefault(False)

        self.when_row.addWidget(self.save)

        self.when_row.setStretch(0, 1)

        self.stack.addLayout(self.when_row)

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
