<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dev/foothold/Foothold/ui">
    <file>fh-layer-list.ui</file>
    <file>fh-layer-row.ui</file>
    <file>panels.css</file>
  </gresource>
</gresources>
