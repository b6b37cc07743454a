# Written by ui/compile.py from ui/reign.ui (b1684b48df6e6852). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLineEdit, QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.date_field import DateField

from gm_companion.desktop.widgets.text import Label

class Ui_Reign(object):
    def setupUi(self, Reign: QWidget) -> None:
        if not Reign.objectName():
            Reign.setObjectName(u"Reign")
        self.stack = QVBoxLayout(Reign)
        self.stack.setSpacing(8)
        self.stack.setObjectName(u"stack")
        self.stack.setContentsMargins(0, 0, 0, 0)
        self.grid = QGridLayout()
        self.grid.setObjectName(u"grid")
        self.grid.setHorizontalSpacing(8)
        self.grid.setVerticalSpacing(4)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.holder_label = Label(Reign)
        self.holder_label.setObjectName(u"holder_label")
        self.holder_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.holder_label, 0, 0, 1, 1)

        self.holder = QLineEdit(Reign)
        self.holder.setObjectName(u"holder")

        self.grid.addWidget(self.holder, 1, 0, 1, 1)

        self.date_label = Label(Reign)
        self.date_label.setObjectName(u"date_label")
        self.date_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.date_label, 2, 0, 1, 1)

        self.date = DateField(Reign)
        self.date.setObjectName(u"date")

        self.grid.addWidget(self.date, 3, 0, 1, 1)

        self.note_label = Label(Reign)
        self.note_label.setObjectName(u"note_label")
        self.note_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.note_label, 4, 0, 1, 1)

        self.note = QLineEdit(Reign)
        self.note.setObjectName(u"note")

        self.grid.addWidget(self.note, 5, 0, 1, 1)


        self.stack.addLayout(self.grid)

        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(8)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setContentsMargins(0, 0, 0, 0)
        self.enter = QPushButton(Reign)
        self.enter.setObjectName(u"enter")
        self.enter.setAutoDefault(False)
        self.enter.setProperty(u"role", u"primary")

        self.buttons.addWidget(self.enter)

        self.remove = QPushButton(Reign)
        self.remove.setObjectName(u"remove")
        self.remove.setAutoDefault(False)

        self.buttons.addWidget(self.remove)

        self.fresh = QPushButton(Reign)
        self.fresh.setObjectName(u"fresh")
        self.fresh.setAutoDefault(False)

        self.buttons.addWidget(self.fresh)

        self.gap = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.buttons.addItem(self.gap)


        self.stack.addLayout(self.buttons)

#if QT_CONFIG(shortcut)
        self.holder_label.setBuddy(self.holder)
        self.date_label.setBuddy(self.date)
        self.note_label.setBuddy(self.note)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.holder, self.date)
        QWidget.setTabOrder(self.date, self.note)
        QWidget.setTabOrder(self.note, self.enter)
        QWidget.setTabOrder(self.enter, self.remove)
        QWidget.setTabOrder(self.remove, self.fresh)

        self.retranslateUi(Reign)

        QMetaObject.connectSlotsByName(Reign)
    # setupUi

    def retranslateUi(self, Reign: QWidget) -> None:
        self.holder_label.setText(QCoreApplication.translate("Reign", u"Holder", None))
#if QT_CONFIG(accessibility)
        self.holder.setAccessibleName(QCoreApplication.translate("Reign", u"Holder", None))
#endif // QT_CONFIG(accessibility)
        self.holder.setPlaceholderText(QCoreApplication.translate("Reign", u"Anyone; empty for a vacancy", None))
        self.date_label.setText(QCoreApplication.translate("Reign", u"From", None))
#if QT_CONFIG(accessibility)
        self.date.setAccessibleName(QCoreApplication.translate("Reign", u"From", None))
#endif // QT_CONFIG(accessibility)
        self.note_label.setText(QCoreApplication.translate("Reign", u"Note", None))
#if QT_CONFIG(accessibility)
        self.note.setAccessibleName(QCoreApplication.translate("Reign", u"Note", None))
#endif // QT_CONFIG(accessibility)
        self.note.setPlaceholderText(QCoreApplication.translate("Reign", u"How it was won or given up", None))
        self.enter.setText(QCoreApplication.translate("Reign", u"Enter", None))
        self.remove.setText(QCoreApplication.translate("Reign", u"Remove", None))
        self.fresh.setText(QCoreApplication.translate("Reign", u"New entry", None))
        pass
    # retranslateUi
