# Written by ui/compile.py from ui/restore_backup.ui (9ab55ad816ca28d6). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize
from PySide6.QtWidgets import QDialog, QFormLayout, QHBoxLayout, QLineEdit, QProgressBar, QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.fields import ComboBox

from gm_companion.desktop.widgets.text import Label

from gm_companion.desktop.widgets.dialog_size import size_for_text

class Ui_RestoreBackup(object):
    def setupUi(self, RestoreBackup: QDialog) -> None:
        if not RestoreBackup.objectName():
            RestoreBackup.setObjectName(u"RestoreBackup")
        size_for_text(RestoreBackup, 780, 520)
        self.layout_5 = QVBoxLayout(RestoreBackup)
        self.layout_5.setSpacing(10)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(14, 14, 14, 14)
        self.message = Label(RestoreBackup)
        self.message.setObjectName(u"message")
        self.message.setProperty(u"role", u"bad")
        self.message.setWordWrap(True)

        self.layout_5.addWidget(self.message)

        self.layout_1 = QFormLayout()
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.layout_1.setHorizontalSpacing(12)
        self.layout_1.setVerticalSpacing(8)
        self.campaign_label = Label(RestoreBackup)
        self.campaign_label.setObjectName(u"campaign_label")

        self.layout_1.setWidget(0, QFormLayout.ItemRole.LabelRole, self.campaign_label)

        self.campaign = ComboBox(RestoreBackup)
        self.campaign.setObjectName(u"campaign")

        self.layout_1.setWidget(0, QFormLayout.ItemRole.FieldRole, self.campaign)


        self.layout_5.addLayout(self.layout_1)

        self.backups = QVBoxLayout()
        self.backups.setSpacing(8)
        self.backups.setObjectName(u"backups")
        self.backups.setContentsMargins(0, 0, 0, 0)

        self.layout_5.addLayout(self.backups)

        self.layout_2 = QHBoxLayout()
        self.layout_2.setSpacing(8)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.target_label = Label(RestoreBackup)
        self.target_label.setObjectName(u"target_label")

        self.layout_2.addWidget(self.target_label)

        self.target = QLineEdit(RestoreBackup)
        self.target.setObjectName(u"target")

        self.layout_2.addWidget(self.target)

        self.browse = QPushButton(RestoreBackup)
        self.browse.setObjectName(u"browse")
        self.browse.setAutoDefault(False)

        self.layout_2.addWidget(self.browse)


        self.layout_5.addLayout(self.layout_2)

        self.advice = Label(RestoreBackup)
        self.advice.setObjectName(u"advice")
        self.advice.setProperty(u"role", u"muted")
        self.advice.setWordWrap(True)

        self.layout_5.addWidget(self.advice)

        self.problem = Label(RestoreBackup)
        self.problem.setObjectName(u"problem")
        self.problem.setProperty(u"role", u"bad")
        self.problem.setWordWrap(True)

        self.layout_5.addWidget(self.problem)

        self.progress = QProgressBar(RestoreBackup)
        self.progress.setObjectName(u"progress")
        self.progress.setMaximum(0)
        self.progress.setTextVisible(False)
        self.progress.setMaximumSize(QSize(16777215, 6))

        self.layout_5.addWidget(self.progress)

        self.layout_4 = QHBoxLayout()
        self.layout_4.setSpacing(8)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.folder = QPushButton(RestoreBackup)
        self.folder.setObjectName(u"folder")
        self.folder.setAutoDefault(False)

        self.layout_4.addWidget(self.folder)

        self.space_3 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_4.addItem(self.space_3)

        self.cancel = QPushButton(RestoreBackup)
        self.cancel.setObjectName(u"cancel")
        self.cancel.setAutoDefault(False)

        self.layout_4.addWidget(self.cancel)

        self.restore = QPushButton(RestoreBackup)
        self.restore.setObjectName(u"restore")
        self.restore.setProperty(u"role", u"primary")
        self.restore.setAutoDefault(False)

        self.layout_4.addWidget(self.restore)


        self.layout_5.addLayout(self.layout_4)

        self.layout_5.setStretch(2, 1)
#if QT_CONFIG(shortcut)
        self.campaign_label.setBuddy(self.campaign)
        self.target_label.setBuddy(self.target)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.campaign, self.target)
        QWidget.setTabOrder(self.target, self.browse)
        QWidget.setTabOrder(self.browse, self.restore)
        QWidget.setTabOrder(self.restore, self.cancel)
        QWidget.setTabOrder(self.cancel, self.folder)

        self.retranslateUi(RestoreBackup)

        self.restore.setDefault(True)


        QMetaObject.connectSlotsByName(RestoreBackup)
    # setupUi

    def retranslateUi(self, RestoreBackup: QDialog) -> None:
        RestoreBackup.setWindowTitle(QCoreApplication.translate("RestoreBackup", u"Restore a Backup", None))
        self.message.setText("")
        self.campaign_label.setText(QCoreApplication.translate("RestoreBackup", u"Backups of", None))
#if QT_CONFIG(accessibility)
        self.campaign.setAccessibleName(QCoreApplication.translate("RestoreBackup", u"Campaign whose backups are listed", None))
#endif // QT_CONFIG(accessibility)
        self.target_label.setText(QCoreApplication.translate("RestoreBackup", u"Restore to", None))
#if QT_CONFIG(accessibility)
        self.target.setAccessibleName(QCoreApplication.translate("RestoreBackup", u"New file to restore to", None))
#endif // QT_CONFIG(accessibility)
        self.browse.setText(QCoreApplication.translate("RestoreBackup", u"Choose\u2026", None))
#if QT_CONFIG(accessibility)
        self.browse.setAccessibleName(QCoreApplication.translate("RestoreBackup", u"Choose\u2026", None))
#endif // QT_CONFIG(accessibility)
        self.advice.setText(QCoreApplication.translate("RestoreBackup", u"A backup is restored to a new file, which then opens. The campaign that you have now is left as it is.", None))
        self.problem.setText("")
#if QT_CONFIG(accessibility)
        self.progress.setAccessibleName(QCoreApplication.translate("RestoreBackup", u"Restoring", None))
#endif // QT_CONFIG(accessibility)
        self.folder.setText(QCoreApplication.translate("RestoreBackup", u"Show the folder", None))
#if QT_CONFIG(accessibility)
        self.folder.setAccessibleName(QCoreApplication.translate("RestoreBackup", u"Show the folder", None))
#endif // QT_CONFIG(accessibility)
        self.cancel.setText(QCoreApplication.translate("RestoreBackup", u"Cancel", None))
#if QT_CONFIG(accessibility)
        self.cancel.setAccessibleName(QCoreApplication.translate("RestoreBackup", u"Cancel", None))
#endif // QT_CONFIG(accessibility)
        self.restore.setText(QCoreApplication.translate("RestoreBackup", u"Restore and open", None))
#if QT_CONFIG(accessibility)
        self.restore.setAccessibleName(QCoreApplication.translate("RestoreBackup", u"Restore and open", None))
#endif // QT_CONFIG(accessibility)
    # retranslateUi
