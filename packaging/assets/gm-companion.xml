<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gm-companion-campaign">
    <comment>GM Companion campaign</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="gm-companion"/>
    <glob pattern="*.gmc"/>
  </mime-type>
</mime-info>
