# Written by ui/compile.py from ui/boxing_tactics.ui (7c5d4f407508b99b). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.fields import SpinBox

from gm_companion.desktop.widgets.text import Label

class Ui_BoxingTactics(object):
    def setupUi(self, BoxingTactics: QWidget) -> None:
        if not BoxingTactics.objectName():
            BoxingTactics.setObjectName(u"BoxingTactics")
        self.page = QVBoxLayout(BoxingTactics)
        self.page.setSpacing(14)
        self.page.setObjectName(u"page")
        self.page.setContentsMargins(14, 14, 14, 14)
        self.about = Label(BoxingTactics)
        self.about.setObjectName(u"about")
        self.about.setProperty(u"role", u"muted")
        self.about.setWordWrap(True)

        self.page.addWidget(self.about)

        self.table = QGridLayout()
        self.table.setSpacing(8)
        self.table.setObjectName(u"table")
        self.table.setContentsMargins(0, 0, 0, 0)
        self.domination_label = Label(BoxingTactics)
        self.domination_label.setObjectName(u"domination_label")
        self.domination_label.setProperty(u"role", u"strong")

        self.table.addWidget(self.domination_label, 0, 1, 1, 1)

        self.damage_label = Label(BoxingTactics)
        self.damage_label.setObjectName(u"damage_label")
        self.damage_label.setProperty(u"role", u"strong")

        self.table.addWidget(self.damage_label, 0, 2, 1, 1)

        self.cover_label = Label(BoxingTactics)
        self.cover_label.setObjectName(u"cover_label")
        self.cover_label.setProperty(u"role", u"strong")

        self.table.addWidget(self.cover_label, 0, 3, 1, 1)

        self.domination_hint = Label(BoxingTactics)
        self.domination_hint.setObjectName(u"domination_hint")
        self.domination_hint.setProperty(u"role", u"small")

        self.table.addWidget(self.domination_hint, 1, 1, 1, 1)

        self.damage_hint = Label(BoxingTactics)
        self.damage_hint.setObjectName(u"damage_hint")
        self.damage_hint.setProperty(u"role", u"small")

        self.table.addWidget(self.damage_hint, 1, 2, 1, 1)

        self.cover_hint = Label(BoxingTactics)
        self.cover_hint.setObjectName(u"cover_hint")
        self.cover_hint.setProperty(u"role", u"small")

        self.table.addWidget(self.cover_hint, 1, 3, 1, 1)

        self.flurry_label = Label(BoxingTactics)
        self.flurry_label.setObjectName(u"flurry_label")

        self.table.addWidget(self.flurry_label, 2, 0, 1, 1)

        self.flurry_domination = SpinBox(BoxingTactics)
        self.flurry_domination.setObjectName(u"flurry_domination")
        self.flurry_domination.setMinimum(-27)
        self.flurry_domination.setMaximum(27)

        self.table.addWidget(self.flurry_domination, 2, 1, 1, 1)

        self.flurry_damage = SpinBox(BoxingTactics)
        self.flurry_damage.setObjectName(u"flurry_damage")
        self.flurry_damage.setMinimum(-27)
        self.flurry_damage.setMaximum(27)

        self.table.addWidget(self.flurry_damage, 2, 2, 1, 1)

        self.flurry_cover = SpinBox(BoxingTactics)
        self.flurry_cover.setObjectName(u"flurry_cover")
        self.flurry_cover.setMinimum(-27)
        self.flurry_cover.setMaximum(27)

        self.table.addWidget(self.flurry_cover, 2, 3, 1, 1)

        self.jab_label = Label(BoxingTactics)
        self.jab_label.setObjectName(u"jab_label")

        self.table.addWidget(self.jab_label, 3, 0, 1, 1)

        self.jab_domination = SpinBox(BoxingTactics)
        self.jab_domination.setObjectName(u"jab_domination")
        self.jab_domination.setMinimum(-27)
        self.jab_domination.setMaximum(27)

        self.table.addWidget(self.jab_domination, 3, 1, 1, 1)

        self.jab_damage = SpinBox(BoxingTactics)
        self.jab_damage.setObjectName(u"jab_damage")
        self.jab_damage.setMinimum(-27)
        self.jab_damage.setMaximum(27)

        self.table.addWidget(self.jab_damage, 3, 2, 1, 1)

        self.jab_cover = SpinBox(BoxingTactics)
        self.jab_cover.setObjectName(u"jab_cover")
        self.jab_cover.setMinimum(-27)
        self.jab_cover.setMaximum(27)

        self.table.addWidget(self.jab_cover, 3, 3, 1, 1)

        self.defensive_label = Label(BoxingTactics)
        self.defensive_label.setObjectName(u"defensive_label")

        self.table.addWidget(self.defensive_label, 4, 0, 1, 1)

        self.defensive_domination = SpinBox(BoxingTactics)
        self.defensive_domination.setObjectName(u"defensive_domination")
        self.defensive_domination.setMinimum(-27)
        self.defensive_domination.setMaximum(27)

        self.table.addWidget(self.defensive_domination, 4, 1, 1, 1)

        self.defensive_damage = SpinBox(BoxingTactics)
        self.defensive_damage.setObjectName(u"defensive_damage")
        self.defensive_damage.setMinimum(-27)
        self.defensive_damage.setMaximum(27)

        self.table.addWidget(self.defensive_damage, 4, 2, 1, 1)

        self.defensive_cover = SpinBox(BoxingTactics)
        self.defensive_cover.setObjectName(u"defensive_cover")
        self.defensive_cover.setMinimum(-27)
        self.defensive_cover.setMaximum(27)

        self.table.addWidget(self.defensive_cover, 4, 3, 1, 1)

        self.street_style_label = Label(BoxingTactics)
        self.street_style_label.setObjectName(u"street_style_label")

        self.table.addWidget(self.street_style_label, 5, 0, 1, 1)

        self.street_style_domination = SpinBox(BoxingTactics)
        self.street_style_domination.setObjectName(u"street_style_domination")
        self.street_style_domination.setMinimum(-27)
        self.street_style_domination.setMaximum(27)

        self.table.addWidget(self.street_style_domination, 5, 1, 1, 1)

        self.street_style_damage = SpinBox(BoxingTactics)
        self.street_style_damage.setObjectName(u"street_style_damage")
        self.street_style_damage.setMinimum(-27)
        self.street_style_damage.setMaximum(27)

        self.table.addWidget(self.street_style_damage, 5, 2, 1, 1)

        self.street_style_cover = SpinBox(BoxingTactics)
        self.street_style_cover.setObjectName(u"street_style_cover")
        self.street_style_cover.setMinimum(-27)
        self.street_style_cover.setMaximum(27)

        self.table.addWidget(self.street_style_cover, 5, 3, 1, 1)

        self.table.setColumnStretch(0, 1)
        self.table.setColumnStretch(1, 1)
        self.table.setColumnStretch(2, 1)
        self.table.setColumnStretch(3, 1)

        self.page.addLayout(self.table)

        self.reset_row = QHBoxLayout()
        self.reset_row.setSpacing(8)
        self.reset_row.setObjectName(u"reset_row")
        self.reset_row.setContentsMargins(0, 0, 0, 0)
        self.reset = QPushButton(BoxingTactics)
        self.reset.setObjectName(u"reset")
        self.reset.setAutoDefault(False)

        self.reset_row.addWidget(self.reset)

        self.spacer_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.reset_row.addItem(self.spacer_1)


        self.page.addLayout(self.reset_row)

        self.spacer_2 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.page.addItem(self.spacer_2)

        QWidget.setTabOrder(self.flurry_domination, self.flurry_damage)
        QWidget.setTabOrder(self.flurry_damage, self.flurry_cover)
        QWidget.setTabOrder(self.flurry_cover, self.jab_domination)
        QWidget.setTabOrder(self.jab_domination, self.jab_damage)
        QWidget.setTabOrder(self.jab_damage, self.jab_cover)
        QWidget.setTabOrder(self.jab_cover, self.defensive_domination)
        QWidget.setTabOrder(self.defensive_domination, self.defensive_damage)
        QWidget.setTabOrder(self.defensive_damage, self.defensive_cover)
        QWidget.setTabOrder(self.defensive_cover, self.street_style_domination)
        QWidget.setTabOrder(self.street_style_domination, self.street_style_damage)
        QWidget.setTabOrder(self.street_style_damage, self.street_style_cover)
        QWidget.setTabOrder(self.street_style_cover, self.reset)

        self.retranslateUi(BoxingTactics)

        QMetaObject.connectSlotsByName(BoxingTactics)
    # setupUi

    def retranslateUi(self, BoxingTactics: QWidget) -> None:
        self.about.setText(QCoreApplication.translate("BoxingTactics", u"These numbers are ours, not the book\u2019s. Change them to match your copy of Contenders. Each is the cards that a tactic adds when the app draws a round. A fight that has started keeps the table that it began with.", None))
        self.domination_label.setText(QCoreApplication.translate("BoxingTactics", u"Domination", None))
        self.damage_label.setText(QCoreApplication.translate("BoxingTactics", u"Damage", None))
        self.cover_label.setText(QCoreApplication.translate("BoxingTactics", u"Cover", None))
        self.domination_hint.setText(QCoreApplication.translate("BoxingTactics", u"added to Technique", None))
        self.damage_hint.setText(QCoreApplication.translate("BoxingTactics", u"added to Power", None))
        self.cover_hint.setText(QCoreApplication.translate("BoxingTactics", u"added to Cover", None))
        self.flurry_label.setText(QCoreApplication.translate("BoxingTactics", u"\u2665 Flurry", None))
#if QT_CONFIG(accessibility)
        self.flurry_domination.setAccessibleName(QCoreApplication.translate("BoxingTactics", u"Flurry: domination", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.flurry_damage.setAccessibleName(QCoreApplication.translate("BoxingTactics", u"Flurry: damage", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.flurry_cover.setAccessibleName(QCoreApplication.translate("BoxingTactics", u"Flurry: cover", None))
#endif // QT_CONFIG(accessibility)
        self.jab_label.setText(QCoreApplication.translate("BoxingTactics", u"\u2660 Jab", None))
#if QT_CONFIG(accessibility)
        self.jab_domination.setAccessibleName(QCoreApplication.translate("BoxingTactics", u"Jab: domination", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.jab_damage.setAccessibleName(QCoreApplication.translate("BoxingTactics", u"Jab: damage", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.jab_cover.setAccessibleName(QCoreApplication.translate("BoxingTactics", u"Jab: cover", None))
#endif // QT_CONFIG(accessibility)
        self.defensive_label.setText(QCoreApplication.translate("BoxingTactics", u"\u2666 Defensive", None))
#if QT_CONFIG(accessibility)
        self.defensive_domination.setAccessibleName(QCoreApplication.translate("BoxingTactics", u"Defensive: domination", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.defensive_damage.setAccessibleName(QCoreApplication.translate("BoxingTactics", u"Defensive: damage", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.defensive_cover.setAccessibleName(QCoreApplication.translate("BoxingTactics", u"Defensive: cover", None))
#endif // QT_CONFIG(accessibility)
        self.street_style_label.setText(QCoreApplication.translate("BoxingTactics", u"\u2663 Street Style", None))
#if QT_CONFIG(accessibility)
        self.street_style_domination.setAccessibleName(QCoreApplication.translate("BoxingTactics", u"Street Style: domination", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.street_style_damage.setAccessibleName(QCoreApplication.translate("BoxingTactics", u"Street Style: damage", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.street_style_cover.setAccessibleName(QCoreApplication.translate("BoxingTactics", u"Street Style: cover", None))
#endif // QT_CONFIG(accessibility)
        self.reset.setText(QCoreApplication.translate("BoxingTactics", u"Restore our numbers", None))
        pass
    # retranslateUi
