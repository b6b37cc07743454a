# Written by ui/compile.py from ui/spot_editor.ui (e4013a62cc1732aa). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QHBoxLayout, QLineEdit, QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.fields import ComboBox

from gm_companion.desktop.widgets.text import Label

class Ui_SpotEditor(object):
    def setupUi(self, SpotEditor: QFrame) -> None:
        if not SpotEditor.objectName():
            SpotEditor.setObjectName(u"SpotEditor")
        SpotEditor.setProperty(u"role", u"card")
        SpotEditor.setProperty(u"tight", True)
        self.layout_1 = QVBoxLayout(SpotEditor)
        self.layout_1.setSpacing(5)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(8, 8, 8, 8)
        self.text = QLineEdit(SpotEditor)
        self.text.setObjectName(u"text")

        self.layout_1.addWidget(self.text)

        self.layout_2 = QGridLayout()
        self.layout_2.setSpacing(5)
        self.layout_2.setObjectName(u"layout_2")
        self.l1 = Label(SpotEditor)
        self.l1.setObjectName(u"l1")
        self.l1.setProperty(u"role", u"muted")

        self.layout_2.addWidget(self.l1, 0, 0, 1, 1)

        self.performer = ComboBox(SpotEditor)
        self.performer.setObjectName(u"performer")

        self.layout_2.addWidget(self.performer, 0, 1, 1, 1)

        self.skill = ComboBox(SpotEditor)
        self.skill.setObjectName(u"skill")

        self.layout_2.addWidget(self.skill, 0, 2, 1, 1)

        self.own_move = ComboBox(SpotEditor)
        self.own_move.setObjectName(u"own_move")

        self.layout_2.addWidget(self.own_move, 0, 3, 1, 1)

        self.partner_label = Label(SpotEditor)
        self.partner_label.setObjectName(u"partner_label")
        self.partner_label.setProperty(u"role", u"muted")

        self.layout_2.addWidget(self.partner_label, 1, 0, 1, 1)

        self.partner = ComboBox(SpotEditor)
        self.partner.setObjectName(u"partner")

        self.layout_2.addWidget(self.partner, 1, 1, 1, 1)

        self.partner_skill = ComboBox(SpotEditor)
        self.partner_skill.setObjectName(u"partner_skill")

        self.layout_2.addWidget(self.partner_skill, 1, 2, 1, 1)

        self.stunt = ComboBox(SpotEditor)
        self.stunt.setObjectName(u"stunt")

        self.layout_2.addWidget(self.stunt, 1, 3, 1, 1)

        self.l2 = Label(SpotEditor)
        self.l2.setObjectName(u"l2")
        self.l2.setProperty(u"role", u"muted")

        self.layout_2.addWidget(self.l2, 2, 0, 1, 1)

        self.receiver = ComboBox(SpotEditor)
        self.receiver.setObjectName(u"receiver")

        self.layout_2.addWidget(self.receiver, 2, 1, 1, 1)

        self.receiver_skill = ComboBox(SpotEditor)
        self.receiver_skill.setObjectName(u"receiver_skill")

        self.layout_2.addWidget(self.receiver_skill, 2, 2, 1, 1)

        self.contact = ComboBox(SpotEditor)
        self.contact.setObjectName(u"contact")

        self.layout_2.addWidget(self.contact, 2, 3, 1, 1)

        self.eliminates_label = Label(SpotEditor)
        self.eliminates_label.setObjectName(u"eliminates_label")
        self.eliminates_label.setProperty(u"role", u"muted")

        self.layout_2.addWidget(self.eliminates_label, 3, 0, 1, 1)

        self.eliminates = ComboBox(SpotEditor)
        self.eliminates.setObjectName(u"eliminates")

        self.layout_2.addWidget(self.eliminates, 3, 1, 1, 1)

        self.beats = QPushButton(SpotEditor)
        self.beats.setObjectName(u"beats")

        self.layout_2.addWidget(self.beats, 3, 2, 1, 2)

        self.layout_2.setColumnStretch(1, 1)
        self.layout_2.setColumnStretch(2, 1)
        self.layout_2.setColumnStretch(3, 1)

        self.layout_1.addLayout(self.layout_2)

        self.layout_3 = QHBoxLayout()
        self.layout_3.setObjectName(u"layout_3")
        self.by_player = QCheckBox(SpotEditor)
        self.by_player.setObjectName(u"by_player")

        self.layout_3.addWidget(self.by_player)

        self.pinned = QCheckBox(SpotEditor)
        self.pinned.setObjectName(u"pinned")

        self.layout_3.addWidget(self.pinned)

        self.can_catch = QCheckBox(SpotEditor)
        self.can_catch.setObjectName(u"can_catch")

        self.layout_3.addWidget(self.can_catch)

        self.spacer_4 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_3.addItem(self.spacer_4)

        self.finish = QPushButton(SpotEditor)
        self.finish.setObjectName(u"finish")
        self.finish.setProperty(u"role", u"primary")

        self.layout_3.addWidget(self.finish)


        self.layout_1.addLayout(self.layout_3)

#if QT_CONFIG(shortcut)
        self.l1.setBuddy(self.performer)
        self.partner_label.setBuddy(self.partner)
        self.l2.setBuddy(self.receiver)
        self.eliminates_label.setBuddy(self.eliminates)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.text, self.performer)
        QWidget.setTabOrder(self.performer, self.skill)
        QWidget.setTabOrder(self.skill, self.own_move)
        QWidget.setTabOrder(self.own_move, self.partner)
        QWidget.setTabOrder(self.partner, self.partner_skill)
        QWidget.setTabOrder(self.partner_skill, self.stunt)
        QWidget.setTabOrder(self.stunt, self.receiver)
        QWidget.setTabOrder(self.receiver, self.receiver_skill)
        QWidget.setTabOrder(self.receiver_skill, self.contact)
        QWidget.setTabOrder(self.contact, self.eliminates)
        QWidget.setTabOrder(self.eliminates, self.beats)
        QWidget.setTabOrder(self.beats, self.by_player)
        QWidget.setTabOrder(self.by_player, self.pinned)
        QWidget.setTabOrder(self.pinned, self.can_catch)
        QWidget.setTabOrder(self.can_catch, self.finish)

        self.retranslateUi(SpotEditor)

        QMetaObject.connectSlotsByName(SpotEditor)
    # setupUi

    def retranslateUi(self, SpotEditor: QFrame) -> None:
        self.text.setPlaceholderText(QCoreApplication.translate("SpotEditor", u"What happens? A name, a move or a (Skill) in it is recognised.", None))
#if QT_CONFIG(accessibility)
        self.text.setAccessibleName(QCoreApplication.translate("SpotEditor", u"What happens", None))
#endif // QT_CONFIG(accessibility)
        self.l1.setText(QCoreApplication.translate("SpotEditor", u"Performer", None))
#if QT_CONFIG(accessibility)
        self.performer.setAccessibleName(QCoreApplication.translate("SpotEditor", u"Performer", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.skill.setAccessibleName(QCoreApplication.translate("SpotEditor", u"Performer\u2019s skill", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.own_move.setAccessibleName(QCoreApplication.translate("SpotEditor", u"Performer\u2019s own move", None))
#endif // QT_CONFIG(accessibility)
        self.partner_label.setText(QCoreApplication.translate("SpotEditor", u"Partner", None))
#if QT_CONFIG(accessibility)
        self.partner.setAccessibleName(QCoreApplication.translate("SpotEditor", u"Partner in a double team", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.partner.setToolTip(QCoreApplication.translate("SpotEditor", u"A partner rolls after the performer, and adds to the score.", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.partner_skill.setAccessibleName(QCoreApplication.translate("SpotEditor", u"Partner\u2019s skill", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.stunt.setAccessibleName(QCoreApplication.translate("SpotEditor", u"Stunt", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.stunt.setToolTip(QCoreApplication.translate("SpotEditor", u"The performer gains these dice, and each roll after a botch loses them.", None))
#endif // QT_CONFIG(tooltip)
        self.l2.setText(QCoreApplication.translate("SpotEditor", u"Receiver", None))
#if QT_CONFIG(accessibility)
        self.receiver.setAccessibleName(QCoreApplication.translate("SpotEditor", u"Receiver", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.receiver_skill.setAccessibleName(QCoreApplication.translate("SpotEditor", u"Receiver\u2019s skill", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.contact.setAccessibleName(QCoreApplication.translate("SpotEditor", u"Contact", None))
#endif // QT_CONFIG(accessibility)
        self.eliminates_label.setText(QCoreApplication.translate("SpotEditor", u"Eliminates", None))
#if QT_CONFIG(accessibility)
        self.eliminates.setAccessibleName(QCoreApplication.translate("SpotEditor", u"Whom it eliminates", None))
#endif // QT_CONFIG(accessibility)
        self.beats.setText(QCoreApplication.translate("SpotEditor", u"Delivers", None))
#if QT_CONFIG(accessibility)
        self.beats.setAccessibleName(QCoreApplication.translate("SpotEditor", u"Booker\u2019s notes that it delivers", None))
#endif // QT_CONFIG(accessibility)
        self.by_player.setText(QCoreApplication.translate("SpotEditor", u"A player wrote it", None))
#if QT_CONFIG(tooltip)
        self.by_player.setToolTip(QCoreApplication.translate("SpotEditor", u"Players see the spots that they wrote before they are played.", None))
#endif // QT_CONFIG(tooltip)
        self.pinned.setText(QCoreApplication.translate("SpotEditor", u"Pinned", None))
#if QT_CONFIG(tooltip)
        self.pinned.setToolTip(QCoreApplication.translate("SpotEditor", u"It keeps its minute, and in a part-planned match it cannot be forgotten.", None))
#endif // QT_CONFIG(tooltip)
        self.can_catch.setText(QCoreApplication.translate("SpotEditor", u"Catch", None))
#if QT_CONFIG(tooltip)
        self.can_catch.setToolTip(QCoreApplication.translate("SpotEditor", u"The receiver may catch a botched dive.", None))
#endif // QT_CONFIG(tooltip)
        self.finish.setText(QCoreApplication.translate("SpotEditor", u"Done", None))
        pass
    # retranslateUi
