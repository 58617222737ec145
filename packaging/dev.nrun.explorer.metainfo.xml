<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>dev.nrun.explorer</id>
  <name>N-Run Distribution Explorer</name>
  <summary>See the distribution of repeated LLM trials</summary>
  <summary xml:lang="de">Die Verteilung wiederholter LLM-Versuche untersuchen</summary>
  <summary xml:lang="zh_CN">查看 LLM 重复试验的分布</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      An LLM feature passes on Monday and fails on Wednesday. The explorer imports or collects repeated trials, draws
      their signature histogram, overlays probe arms on the same seeds, and says which story the trials match. It
      exports the record as a PDF, and lets a colleague review a signed copy.
    </p>
  </description>
  <launchable type="desktop-id">nrun-explorer.desktop</launchable>
  <provides>
    <binary>nrun-explorer</binary>
    <mediatype>application/x-nrun-investigation</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
