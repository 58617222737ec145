<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-nrun-investigation">
    <comment>N-Run investigation</comment>
    <comment xml:lang="de">N-Run-Untersuchung</comment>
    <comment xml:lang="zh_CN">N-Run 调查</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="nrun-explorer"/>
    <glob pattern="*.nrun"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="NRUN"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
