# Written by ui/compile.py from ui/invent_wrestlers.ui (17c8a2ff2e8314d3). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout

from gm_companion.desktop.widgets.fields import (ComboBox, SpinBox)

from gm_companion.desktop.widgets.text import Label

class Ui_InventWrestlers(object):
    def setupUi(self, InventWrestlers: QDialog) -> None:
        if not InventWrestlers.objectName():
            InventWrestlers.setObjectName(u"InventWrestlers")
        self.grid = QGridLayout(InventWrestlers)
        self.grid.setSpacing(8)
        self.grid.setObjectName(u"grid")
        self.grid.setContentsMargins(14, 14, 14, 14)
        self.count_label = Label(InventWrestlers)
        self.count_label.setObjectName(u"count_label")

        self.grid.addWidget(self.count_label, 0, 0, 1, 1)

        self.count = SpinBox(InventWrestlers)
        self.count.setObjectName(u"count")

        self.grid.addWidget(self.count, 0, 1, 1, 1)

        self.standard_label = Label(InventWrestlers)
        self.standard_label.setObjectName(u"standard_label")

        self.grid.addWidget(self.standard_label, 1, 0, 1, 1)

        self.standard = ComboBox(InventWrestlers)
        self.standard.setObjectName(u"standard")

        self.grid.addWidget(self.standard, 1, 1, 1, 1)

        self.fighting_style_label = Label(InventWrestlers)
        self.fighting_style_label.setObjectName(u"fighting_style_label")

        self.grid.addWidget(self.fighting_style_label, 2, 0, 1, 1)

        self.fighting_style = ComboBox(InventWrestlers)
        self.fighting_style.setObjectName(u"fighting_style")

        self.grid.addWidget(self.fighting_style, 2, 1, 1, 1)

        self.alignment_label = Label(InventWrestlers)
        self.alignment_label.setObjectName(u"alignment_label")

        self.grid.addWidget(self.alignment_label, 3, 0, 1, 1)

        self.alignment = ComboBox(InventWrestlers)
        self.alignment.setObjectName(u"alignment")

        self.grid.addWidget(self.alignment, 3, 1, 1, 1)

        self.advice = Label(InventWrestlers)
        self.advice.setObjectName(u"advice")
        self.advice.setProperty(u"role", u"muted")
        self.advice.setWordWrap(True)

        self.grid.addWidget(self.advice, 4, 0, 1, 2)

        self.buttons = QDialogButtonBox(InventWrestlers)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel)

        self.grid.addWidget(self.buttons, 5, 0, 1, 2)

        self.grid.setColumnStretch(1, 1)
#if QT_CONFIG(shortcut)
        self.count_label.setBuddy(self.count)
        self.standard_label.setBuddy(self.standard)
        self.fighting_style_label.setBuddy(self.fighting_style)
        self.alignment_label.setBuddy(self.alignment)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(InventWrestlers)

        QMetaObject.connectSlotsByName(InventWrestlers)
    # setupUi

    def retranslateUi(self, InventWrestlers: QDialog) -> None:
        InventWrestlers.setWindowTitle(QCoreApplication.translate("InventWrestlers", u"Invent wrestlers", None))
        self.count_label.setText(QCoreApplication.translate("InventWrestlers", u"How &many", None))
#if QT_CONFIG(accessibility)
        self.count.setAccessibleName(QCoreApplication.translate("InventWrestlers", u"How many", None))
#endif // QT_CONFIG(accessibility)
        self.standard_label.setText(QCoreApplication.translate("InventWrestlers", u"&Standard", None))
#if QT_CONFIG(accessibility)
        self.standard.setAccessibleName(QCoreApplication.translate("InventWrestlers", u"Standard", None))
#endif // QT_CONFIG(accessibility)
        self.fighting_style_label.setText(QCoreApplication.translate("InventWrestlers", u"St&yle", None))
#if QT_CONFIG(accessibility)
        self.fighting_style.setAccessibleName(QCoreApplication.translate("InventWrestlers", u"Style", None))
#endif // QT_CONFIG(accessibility)
        self.alignment_label.setText(QCoreApplication.translate("InventWrestlers", u"&Alignment", None))
#if QT_CONFIG(accessibility)
        self.alignment.setAccessibleName(QCoreApplication.translate("InventWrestlers", u"Alignment", None))
#endif // QT_CONFIG(accessibility)
        self.advice.setText(QCoreApplication.translate("InventWrestlers", u"Each gets a name, skills around the standard, moves, traits and a self-assessment. One in three is wrong about that, and your notes on the sheet say so.", None))
    # retranslateUi
