# Written by ui/compile.py from ui/publish_dialog.ui (bb2efce71700c5a6). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QProgressBar, QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout

from gm_companion.desktop.widgets.text import Label

from gm_companion.desktop.widgets.dialog_size import size_for_text

class Ui_PublishDialog(object):
    def setupUi(self, PublishDialog: QDialog) -> None:
        if not PublishDialog.objectName():
            PublishDialog.setObjectName(u"PublishDialog")
        size_for_text(PublishDialog, 620, 260)
        self.body = QVBoxLayout(PublishDialog)
        self.body.setSpacing(12)
        self.body.setObjectName(u"body")
        self.about = Label(PublishDialog)
        self.about.setObjectName(u"about")
        self.about.setWordWrap(True)

        self.body.addWidget(self.about)

        self.where = QHBoxLayout()
        self.where.setObjectName(u"where")
        self.folder_label = Label(PublishDialog)
        self.folder_label.setObjectName(u"folder_label")

        self.where.addWidget(self.folder_label)

        self.folder = QLineEdit(PublishDialog)
        self.folder.setObjectName(u"folder")

        self.where.addWidget(self.folder)

        self.choose = QPushButton(PublishDialog)
        self.choose.setObjectName(u"choose")
        self.choose.setAutoDefault(False)

        self.where.addWidget(self.choose)


        self.body.addLayout(self.where)

        self.progress = QProgressBar(PublishDialog)
        self.progress.setObjectName(u"progress")
        self.progress.setTextVisible(False)

        self.body.addWidget(self.progress)

        self.status = Label(PublishDialog)
        self.status.setObjectName(u"status")
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.status.sizePolicy().hasHeightForWidth())
        self.status.setSizePolicy(sizePolicy)
        self.status.setTextFormat(Qt.TextFormat.PlainText)
        self.status.setAlignment(Qt.AlignmentFlag.AlignLeading|Qt.AlignmentFlag.AlignTop)
        self.status.setWordWrap(True)

        self.body.addWidget(self.status)

        self.buttons = QHBoxLayout()
        self.buttons.setObjectName(u"buttons")
        self.view = QPushButton(PublishDialog)
        self.view.setObjectName(u"view")
        self.view.setAutoDefault(False)

        self.buttons.addWidget(self.view)

        self.gap = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.buttons.addItem(self.gap)

        self.dismiss = QPushButton(PublishDialog)
        self.dismiss.setObjectName(u"dismiss")
        self.dismiss.setAutoDefault(False)

        self.buttons.addWidget(self.dismiss)

        self.publish = QPushButton(PublishDialog)
        self.publish.setObjectName(u"publish")

        self.buttons.addWidget(self.publish)


        self.body.addLayout(self.buttons)

#if QT_CONFIG(shortcut)
        self.folder_label.setBuddy(self.folder)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(PublishDialog)

        self.publish.setDefault(True)


        QMetaObject.connectSlotsByName(PublishDialog)
    # setupUi

    def retranslateUi(self, PublishDialog: QDialog) -> None:
        PublishDialog.setWindowTitle(QCoreApplication.translate("PublishDialog", u"Publish the website", None))
        self.about.setText(QCoreApplication.translate("PublishDialog", u"The website holds only what players may know: shows up to the next one, results, people, titles, rankings, storylines and public notes. Open it from its folder, or upload the folder to any web host.", None))
        self.folder_label.setText(QCoreApplication.translate("PublishDialog", u"&Folder", None))
        self.choose.setText(QCoreApplication.translate("PublishDialog", u"C&hoose\u2026", None))
#if QT_CONFIG(accessibility)
        self.progress.setAccessibleName(QCoreApplication.translate("PublishDialog", u"Progress", None))
#endif // QT_CONFIG(accessibility)
        self.view.setText(QCoreApplication.translate("PublishDialog", u"&Open in a browser", None))
        self.dismiss.setText(QCoreApplication.translate("PublishDialog", u"Close", None))
        self.publish.setText(QCoreApplication.translate("PublishDialog", u"&Publish", None))
    # retranslateUi
