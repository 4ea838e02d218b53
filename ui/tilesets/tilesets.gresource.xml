<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dev/foothold/Foothold/ui">
    <file>fh-animation-page.ui</file>
    <file>fh-collision-page.ui</file>
    <file>fh-frame-row.ui</file>
    <file>fh-palette.ui</file>
    <file>fh-sheet-dialog.ui</file>
    <file>fh-short-label.ui</file>
    <file>fh-terrain-chooser.ui</file>
    <file>fh-terrain-page.ui</file>
    <file>fh-tileset-editor.ui</file>
    <file>tilesets.css</file>
  </gresource>
</gresources>
