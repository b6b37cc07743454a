# Written by ui/compile.py from ui/booth_day.ui (9f0729e64d33be5a). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QHBoxLayout, QLineEdit, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.date_field import DateField
from gm_companion.desktop.widgets.fields import SpinBox
from gm_companion.desktop.widgets.person_picker import PersonPicker

from gm_companion.desktop.widgets.text import Label

from gm_companion.desktop.widgets.dialog_size import size_for_text

class Ui_BoothDay(object):
    def setupUi(self, BoothDay: QDialog) -> None:
        if not BoothDay.objectName():
            BoothDay.setObjectName(u"BoothDay")
        size_for_text(BoothDay, 460, 370)
        self.layout_1 = QVBoxLayout(BoothDay)
        self.layout_1.setSpacing(10)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(14, 14, 14, 14)
        self.fields = QFormLayout()
        self.fields.setSpacing(8)
        self.fields.setObjectName(u"fields")
        self.name_label = Label(BoothDay)
        self.name_label.setObjectName(u"name_label")

        self.fields.setWidget(0, QFormLayout.ItemRole.LabelRole, self.name_label)

        self.name = QLineEdit(BoothDay)
        self.name.setObjectName(u"name")

        self.fields.setWidget(0, QFormLayout.ItemRole.FieldRole, self.name)

        self.date_label = Label(BoothDay)
        self.date_label.setObjectName(u"date_label")

        self.fields.setWidget(1, QFormLayout.ItemRole.LabelRole, self.date_label)

        self.date = DateField(BoothDay)
        self.date.setObjectName(u"date")

        self.fields.setWidget(1, QFormLayout.ItemRole.FieldRole, self.date)

        self.town_label = Label(BoothDay)
        self.town_label.setObjectName(u"town_label")

        self.fields.setWidget(2, QFormLayout.ItemRole.LabelRole, self.town_label)

        self.town = QLineEdit(BoothDay)
        self.town.setObjectName(u"town")

        self.fields.setWidget(2, QFormLayout.ItemRole.FieldRole, self.town)

        self.champion_label = Label(BoothDay)
        self.champion_label.setObjectName(u"champion_label")

        self.fields.setWidget(3, QFormLayout.ItemRole.LabelRole, self.champion_label)

        self.champion = PersonPicker(BoothDay)
        self.champion.setObjectName(u"champion")

        self.fields.setWidget(3, QFormLayout.ItemRole.FieldRole, self.champion)

        self.stats = QHBoxLayout()
        self.stats.setObjectName(u"stats")
        self.strength = SpinBox(BoothDay)
        self.strength.setObjectName(u"strength")
        self.strength.setMinimum(1)

        self.stats.addWidget(self.strength)

        self.dexterity = SpinBox(BoothDay)
        self.dexterity.setObjectName(u"dexterity")
        self.dexterity.setMinimum(1)

        self.stats.addWidget(self.dexterity)

        self.constitution = SpinBox(BoothDay)
        self.constitution.setObjectName(u"constitution")
        self.constitution.setMinimum(1)

        self.stats.addWidget(self.constitution)


        self.fields.setLayout(4, QFormLayout.ItemRole.FieldRole, self.stats)

        self.manager_label = Label(BoothDay)
        self.manager_label.setObjectName(u"manager_label")

        self.fields.setWidget(5, QFormLayout.ItemRole.LabelRole, self.manager_label)

        self.manager = PersonPicker(BoothDay)
        self.manager.setObjectName(u"manager")

        self.fields.setWidget(5, QFormLayout.ItemRole.FieldRole, self.manager)

        self.stake_label = Label(BoothDay)
        self.stake_label.setObjectName(u"stake_label")

        self.fields.setWidget(6, QFormLayout.ItemRole.LabelRole, self.stake_label)

        self.stake = SpinBox(BoothDay)
        self.stake.setObjectName(u"stake")
        self.stake.setMaximum(100000)

        self.fields.setWidget(6, QFormLayout.ItemRole.FieldRole, self.stake)

        self.spectators_label = Label(BoothDay)
        self.spectators_label.setObjectName(u"spectators_label")

        self.fields.setWidget(7, QFormLayout.ItemRole.LabelRole, self.spectators_label)

        self.spectators = SpinBox(BoothDay)
        self.spectators.setObjectName(u"spectators")
        self.spectators.setMaximum(1000000)

        self.fields.setWidget(7, QFormLayout.ItemRole.FieldRole, self.spectators)


        self.layout_1.addLayout(self.fields)

        self.problem = Label(BoothDay)
        self.problem.setObjectName(u"problem")
        self.problem.setProperty(u"role", u"bad")
        self.problem.setWordWrap(True)

        self.layout_1.addWidget(self.problem)

        self.spacer_3 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_1.addItem(self.spacer_3)

        self.buttons = QDialogButtonBox(BoothDay)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.layout_1.addWidget(self.buttons)

#if QT_CONFIG(shortcut)
        self.name_label.setBuddy(self.name)
        self.date_label.setBuddy(self.date)
        self.town_label.setBuddy(self.town)
        self.champion_label.setBuddy(self.champion)
        self.manager_label.setBuddy(self.manager)
        self.stake_label.setBuddy(self.stake)
        self.spectators_label.setBuddy(self.spectators)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.name, self.date)
        QWidget.setTabOrder(self.date, self.town)
        QWidget.setTabOrder(self.town, self.champion)
        QWidget.setTabOrder(self.champion, self.strength)
        QWidget.setTabOrder(self.strength, self.dexterity)
        QWidget.setTabOrder(self.dexterity, self.constitution)
        QWidget.setTabOrder(self.constitution, self.manager)
        QWidget.setTabOrder(self.manager, self.stake)
        QWidget.setTabOrder(self.stake, self.spectators)

        self.retranslateUi(BoothDay)

        QMetaObject.connectSlotsByName(BoothDay)
    # setupUi

    def retranslateUi(self, BoothDay: QDialog) -> None:
        BoothDay.setWindowTitle(QCoreApplication.translate("BoothDay", u"A day at the booth", None))
        self.name_label.setText(QCoreApplication.translate("BoothDay", u"&Name", None))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(QCoreApplication.translate("BoothDay", u"Name", None))
#endif // QT_CONFIG(accessibility)
        self.date_label.setText(QCoreApplication.translate("BoothDay", u"&Date", None))
#if QT_CONFIG(accessibility)
        self.date.setAccessibleName(QCoreApplication.translate("BoothDay", u"Date", None))
#endif // QT_CONFIG(accessibility)
        self.town_label.setText(QCoreApplication.translate("BoothDay", u"&Place", None))
#if QT_CONFIG(accessibility)
        self.town.setAccessibleName(QCoreApplication.translate("BoothDay", u"Place", None))
#endif // QT_CONFIG(accessibility)
        self.champion_label.setText(QCoreApplication.translate("BoothDay", u"&Champion", None))
        self.champion.setPlaceholderText(QCoreApplication.translate("BoothDay", u"Someone on the roster, or a new name", None))
#if QT_CONFIG(accessibility)
        self.champion.setAccessibleName(QCoreApplication.translate("BoothDay", u"Champion", None))
#endif // QT_CONFIG(accessibility)
        self.strength.setPrefix(QCoreApplication.translate("BoothDay", u"STR ", None))
#if QT_CONFIG(accessibility)
        self.strength.setAccessibleName(QCoreApplication.translate("BoothDay", u"The new champion\u2019s Strength", None))
#endif // QT_CONFIG(accessibility)
        self.dexterity.setPrefix(QCoreApplication.translate("BoothDay", u"DEX ", None))
#if QT_CONFIG(accessibility)
        self.dexterity.setAccessibleName(QCoreApplication.translate("BoothDay", u"The new champion\u2019s Dexterity", None))
#endif // QT_CONFIG(accessibility)
        self.constitution.setPrefix(QCoreApplication.translate("BoothDay", u"CON ", None))
#if QT_CONFIG(accessibility)
        self.constitution.setAccessibleName(QCoreApplication.translate("BoothDay", u"The new champion\u2019s Constitution", None))
#endif // QT_CONFIG(accessibility)
        self.manager_label.setText(QCoreApplication.translate("BoothDay", u"&Manager", None))
        self.manager.setPlaceholderText(QCoreApplication.translate("BoothDay", u"The takings are posted to the manager", None))
#if QT_CONFIG(accessibility)
        self.manager.setAccessibleName(QCoreApplication.translate("BoothDay", u"Manager", None))
#endif // QT_CONFIG(accessibility)
        self.stake_label.setText(QCoreApplication.translate("BoothDay", u"&Stake", None))
        self.stake.setSuffix(QCoreApplication.translate("BoothDay", u" GP", None))
#if QT_CONFIG(accessibility)
        self.stake.setAccessibleName(QCoreApplication.translate("BoothDay", u"Stake", None))
#endif // QT_CONFIG(accessibility)
        self.spectators_label.setText(QCoreApplication.translate("BoothDay", u"&Usual crowd", None))
        self.spectators.setSuffix(QCoreApplication.translate("BoothDay", u" spectators, at 1 SP each", None))
#if QT_CONFIG(accessibility)
        self.spectators.setAccessibleName(QCoreApplication.translate("BoothDay", u"Usual crowd", None))
#endif // QT_CONFIG(accessibility)
    # retranslateUi
