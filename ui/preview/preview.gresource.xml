<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dev/foothold/Foothold/ui">
    <file>fh-preview.ui</file>
    <file>fh-role-row.ui</file>
    <file>fh-setting-row.ui</file>
    <file>fh-tuning.ui</file>
    <file>preview.css</file>
  </gresource>
</gresources>
