<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dev/foothold/Foothold/ui">
    <file>fh-palette.ui</file>
    <file>fh-short-label.ui</file>
  </gresource>
</gresources>
