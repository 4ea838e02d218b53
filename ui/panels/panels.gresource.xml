<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dev/foothold/Foothold/ui">
    <file>fh-field-row.ui</file>
    <file>fh-inspector.ui</file>
    <file>fh-layer-list.ui</file>
    <file>fh-layer-row.ui</file>
    <file>fh-object-palette.ui</file>
    <file>fh-property-form.ui</file>
    <file>panels.css</file>
  </gresource>
</gresources>
