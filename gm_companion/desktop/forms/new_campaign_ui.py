# Written by ui/compile.py from ui/new_campaign.ui (ea35f781cc745ace). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QLineEdit, QPushButton, QVBoxLayout

from gm_companion.desktop.widgets.text import Label

class Ui_NewCampaign(object):
    def setupUi(self, NewCampaign: QDialog) -> None:
        if not NewCampaign.objectName():
            NewCampaign.setObjectName(u"NewCampaign")
        self.grid = QGridLayout(NewCampaign)
        self.grid.setSpacing(8)
        self.grid.setObjectName(u"grid")
        self.grid.setContentsMargins(14, 14, 14, 14)
        self.name_label = Label(NewCampaign)
        self.name_label.setObjectName(u"name_label")

        self.grid.addWidget(self.name_label, 0, 0, 1, 1)

        self.name = QLineEdit(NewCampaign)
        self.name.setObjectName(u"name")

        self.grid.addWidget(self.name, 0, 1, 1, 1)

        self.games_label = Label(NewCampaign)
        self.games_label.setObjectName(u"games_label")
        self.games_label.setWordWrap(True)

        self.grid.addWidget(self.games_label, 1, 0, 1, 2)

        self.games = QVBoxLayout()
        self.games.setObjectName(u"games")

        self.grid.addLayout(self.games, 2, 0, 1, 2)

        self.elsewhere = QPushButton(NewCampaign)
        self.elsewhere.setObjectName(u"elsewhere")
        self.elsewhere.setAutoDefault(False)

        self.grid.addWidget(self.elsewhere, 3, 0, 1, 1)

        self.place = Label(NewCampaign)
        self.place.setObjectName(u"place")
        self.place.setProperty(u"role", u"muted")
        self.place.setWordWrap(True)
        self.place.setTextFormat(Qt.TextFormat.PlainText)

        self.grid.addWidget(self.place, 3, 1, 1, 1)

        self.problem = Label(NewCampaign)
        self.problem.setObjectName(u"problem")
        self.problem.setProperty(u"role", u"bad")
        self.problem.setWordWrap(True)
        self.problem.setTextFormat(Qt.TextFormat.PlainText)

        self.grid.addWidget(self.problem, 4, 0, 1, 2)

        self.buttons = QDialogButtonBox(NewCampaign)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel)

        self.grid.addWidget(self.buttons, 5, 0, 1, 2)

        self.grid.setColumnStretch(1, 1)
#if QT_CONFIG(shortcut)
        self.name_label.setBuddy(self.name)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(NewCampaign)

        QMetaObject.connectSlotsByName(NewCampaign)
    # setupUi

    def retranslateUi(self, NewCampaign: QDialog) -> None:
        NewCampaign.setWindowTitle(QCoreApplication.translate("NewCampaign", u"New campaign", None))
        self.name_label.setText(QCoreApplication.translate("NewCampaign", u"&Name", None))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(QCoreApplication.translate("NewCampaign", u"Name", None))
#endif // QT_CONFIG(accessibility)
        self.games_label.setText(QCoreApplication.translate("NewCampaign", u"Which games does it play? The others can be turned on later, in the settings.", None))
        self.elsewhere.setText(QCoreApplication.translate("NewCampaign", u"Another &folder\u2026", None))
    # retranslateUi
