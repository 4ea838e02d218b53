<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dev/foothold/Foothold/ui">
    <file>fh-banner.ui</file>
    <file>fh-go-to-cell.ui</file>
    <file>fh-jobs.ui</file>
    <file>fh-level-card.ui</file>
    <file>fh-new-map.ui</file>
    <file>fh-page.ui</file>
    <file>fh-picker.ui</file>
    <file>fh-resize-map.ui</file>
    <file>fh-shift-map.ui</file>
    <file>fh-shortcuts-window.ui</file>
    <file>fh-side-bar.ui</file>
    <file>fh-start-page.ui</file>
    <file>fh-status-line.ui</file>
    <file>fh-window.ui</file>
    <file>fh-workspace.ui</file>
    <file>window.css</file>
  </gresource>
</gresources>
