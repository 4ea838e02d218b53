<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dev/foothold/Foothold/ui">
    <file>fh-check-badge.ui</file>
    <file>fh-finding-row.ui</file>
  </gresource>
</gresources>
