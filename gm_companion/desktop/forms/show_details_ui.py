# Written by ui/compile.py from ui/show_details.ui (ba5e9f18958bcd21). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from gm_companion.desktop.widgets.date_field import DateField
from gm_companion.desktop.widgets.fields import SpinBox

from gm_companion.desktop.widgets.text import Label

class Ui_ShowDetails(object):
    def setupUi(self, ShowDetails: QWidget) -> None:
        if not ShowDetails.objectName():
            ShowDetails.setObjectName(u"ShowDetails")
        self.grid = QGridLayout(ShowDetails)
        self.grid.setObjectName(u"grid")
        self.grid.setHorizontalSpacing(8)
        self.grid.setVerticalSpacing(4)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.name_label = Label(ShowDetails)
        self.name_label.setObjectName(u"name_label")
        self.name_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.name_label, 0, 0, 1, 2)

        self.name = QLineEdit(ShowDetails)
        self.name.setObjectName(u"name")

        self.grid.addWidget(self.name, 1, 0, 1, 2)

        self.date_label = Label(ShowDetails)
        self.date_label.setObjectName(u"date_label")
        self.date_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.date_label, 2, 0, 1, 1)

        self.date = DateField(ShowDetails)
        self.date.setObjectName(u"date")

        self.grid.addWidget(self.date, 3, 0, 1, 1)

        self.in_world_label = Label(ShowDetails)
        self.in_world_label.setObjectName(u"in_world_label")
        self.in_world_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.in_world_label, 2, 1, 1, 1)

        self.in_world = QLineEdit(ShowDetails)
        self.in_world.setObjectName(u"in_world")
        self.in_world.setMaxLength(80)

        self.grid.addWidget(self.in_world, 3, 1, 1, 1)

        self.town_label = Label(ShowDetails)
        self.town_label.setObjectName(u"town_label")
        self.town_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.town_label, 4, 0, 1, 1)

        self.town = QLineEdit(ShowDetails)
        self.town.setObjectName(u"town")

        self.grid.addWidget(self.town, 5, 0, 1, 1)

        self.venue_label = Label(ShowDetails)
        self.venue_label.setObjectName(u"venue_label")
        self.venue_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.venue_label, 4, 1, 1, 1)

        self.venue = QLineEdit(ShowDetails)
        self.venue.setObjectName(u"venue")

        self.grid.addWidget(self.venue, 5, 1, 1, 1)

        self.attendance_label = Label(ShowDetails)
        self.attendance_label.setObjectName(u"attendance_label")
        self.attendance_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.attendance_label, 6, 0, 1, 1)

        self.attendance = SpinBox(ShowDetails)
        self.attendance.setObjectName(u"attendance")
        self.attendance.setMinimumSize(QSize(90, 0))
        self.attendance.setMaximum(1000000000)
        self.attendance.setSingleStep(10)

        self.grid.addWidget(self.attendance, 7, 0, 1, 1)

        self.star_factor_label = Label(ShowDetails)
        self.star_factor_label.setObjectName(u"star_factor_label")
        self.star_factor_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.star_factor_label, 6, 1, 1, 1)

        self.star_factor = SpinBox(ShowDetails)
        self.star_factor.setObjectName(u"star_factor")
        self.star_factor.setMinimumSize(QSize(90, 0))
        self.star_factor.setMaximum(1000000000)

        self.grid.addWidget(self.star_factor, 7, 1, 1, 1)

        self.grid.setColumnStretch(0, 1)
        self.grid.setColumnStretch(1, 1)
#if QT_CONFIG(shortcut)
        self.name_label.setBuddy(self.name)
        self.date_label.setBuddy(self.date)
        self.in_world_label.setBuddy(self.in_world)
        self.town_label.setBuddy(self.town)
        self.venue_label.setBuddy(self.venue)
        self.attendance_label.setBuddy(self.attendance)
        self.star_factor_label.setBuddy(self.star_factor)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.name, self.date)
        QWidget.setTabOrder(self.date, self.in_world)
        QWidget.setTabOrder(self.in_world, self.town)
        QWidget.setTabOrder(self.town, self.venue)
        QWidget.setTabOrder(self.venue, self.attendance)
        QWidget.setTabOrder(self.attendance, self.star_factor)

        self.retranslateUi(ShowDetails)

        QMetaObject.connectSlotsByName(ShowDetails)
    # setupUi

    def retranslateUi(self, ShowDetails: QWidget) -> None:
        self.name_label.setText(QCoreApplication.translate("ShowDetails", u"Name", None))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(QCoreApplication.translate("ShowDetails", u"Name", None))
#endif // QT_CONFIG(accessibility)
        self.date_label.setText(QCoreApplication.translate("ShowDetails", u"Date", None))
#if QT_CONFIG(accessibility)
        self.date.setAccessibleName(QCoreApplication.translate("ShowDetails", u"Date", None))
#endif // QT_CONFIG(accessibility)
        self.in_world_label.setText(QCoreApplication.translate("ShowDetails", u"Date printed as", None))
#if QT_CONFIG(accessibility)
        self.in_world.setAccessibleName(QCoreApplication.translate("ShowDetails", u"Date printed as", None))
#endif // QT_CONFIG(accessibility)
        self.in_world.setPlaceholderText(QCoreApplication.translate("ShowDetails", u"Optional", None))
#if QT_CONFIG(tooltip)
        self.in_world.setToolTip(QCoreApplication.translate("ShowDetails", u"What this day is called in your world, such as 3rd of Frostmoon. Sheets and posts show it in place of the date.", None))
#endif // QT_CONFIG(tooltip)
        self.town_label.setText(QCoreApplication.translate("ShowDetails", u"Town", None))
#if QT_CONFIG(accessibility)
        self.town.setAccessibleName(QCoreApplication.translate("ShowDetails", u"Town", None))
#endif // QT_CONFIG(accessibility)
        self.venue_label.setText(QCoreApplication.translate("ShowDetails", u"Venue", None))
#if QT_CONFIG(accessibility)
        self.venue.setAccessibleName(QCoreApplication.translate("ShowDetails", u"Venue", None))
#endif // QT_CONFIG(accessibility)
        self.attendance_label.setText(QCoreApplication.translate("ShowDetails", u"Attendance", None))
#if QT_CONFIG(accessibility)
        self.attendance.setAccessibleName(QCoreApplication.translate("ShowDetails", u"Attendance", None))
#endif // QT_CONFIG(accessibility)
        self.star_factor_label.setText(QCoreApplication.translate("ShowDetails", u"Star Factor", None))
#if QT_CONFIG(accessibility)
        self.star_factor.setAccessibleName(QCoreApplication.translate("ShowDetails", u"Star Factor", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.star_factor.setToolTip(QCoreApplication.translate("ShowDetails", u"The successes that this crowd wants for each star", None))
#endif // QT_CONFIG(tooltip)
        pass
    # retranslateUi
