<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-zcampaign">
    <comment>zcampaign campaign</comment>
    <icon name="zcampaign"/>
    <glob pattern="*.zcampaign"/>
    <!-- An SQLite file with our application id. It outranks the match for SQLite files at large. -->
    <magic priority="80">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="ZCMP"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
