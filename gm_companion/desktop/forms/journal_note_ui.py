# Written by ui/compile.py from ui/journal_note.ui (2ab52f162590cac5). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.chips import Chips
from gm_companion.desktop.widgets.date_field import DateField
from gm_companion.desktop.widgets.mention_edit import MentionEdit

from gm_companion.desktop.widgets.text import Label

class Ui_JournalNote(object):
    def setupUi(self, JournalNote: QWidget) -> None:
        if not JournalNote.objectName():
            JournalNote.setObjectName(u"JournalNote")
        JournalNote.resize(600, 400)
        self.layout_3 = QVBoxLayout(JournalNote)
        self.layout_3.setSpacing(8)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(0, 0, 0, 0)
        self.layout_2 = QHBoxLayout()
        self.layout_2.setSpacing(8)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.date_label = Label(JournalNote)
        self.date_label.setObjectName(u"date_label")
        self.date_label.setProperty(u"role", u"muted")

        self.layout_2.addWidget(self.date_label)

        self.date = DateField(JournalNote)
        self.date.setObjectName(u"date")
        self.date.setMinimumSize(QSize(130, 0))

        self.layout_2.addWidget(self.date)

        self.public = QCheckBox(JournalNote)
        self.public.setObjectName(u"public")

        self.layout_2.addWidget(self.public)

        self.space_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_2.addItem(self.space_1)

        self.remove = QPushButton(JournalNote)
        self.remove.setObjectName(u"remove")
        self.remove.setAutoDefault(False)

        self.layout_2.addWidget(self.remove)


        self.layout_3.addLayout(self.layout_2)

        self.text = MentionEdit(JournalNote)
        self.text.setObjectName(u"text")

        self.layout_3.addWidget(self.text)

        self.links = Chips(JournalNote)
        self.links.setObjectName(u"links")

        self.layout_3.addWidget(self.links)

#if QT_CONFIG(shortcut)
        self.date_label.setBuddy(self.date)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.text, self.date)
        QWidget.setTabOrder(self.date, self.public)
        QWidget.setTabOrder(self.public, self.remove)

        self.retranslateUi(JournalNote)

        QMetaObject.connectSlotsByName(JournalNote)
    # setupUi

    def retranslateUi(self, JournalNote: QWidget) -> None:
        self.date_label.setText(QCoreApplication.translate("JournalNote", u"Date", None))
#if QT_CONFIG(accessibility)
        self.date.setAccessibleName(QCoreApplication.translate("JournalNote", u"Date of the note", None))
#endif // QT_CONFIG(accessibility)
        self.public.setText(QCoreApplication.translate("JournalNote", u"Players may read it", None))
#if QT_CONFIG(tooltip)
        self.public.setToolTip(QCoreApplication.translate("JournalNote", u"A note is secret until you tick this.", None))
#endif // QT_CONFIG(tooltip)
        self.remove.setText(QCoreApplication.translate("JournalNote", u"Delete note", None))
#if QT_CONFIG(accessibility)
        self.remove.setAccessibleName(QCoreApplication.translate("JournalNote", u"Delete note", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.text.setAccessibleName(QCoreApplication.translate("JournalNote", u"Text of the note", None))
#endif // QT_CONFIG(accessibility)
        self.text.setPlaceholderText(QCoreApplication.translate("JournalNote", u"Write anything: feuds, promises, rulings. The first line is its heading. Type @ to mention a person, show, title or storyline.", None))
        pass
    # retranslateUi
