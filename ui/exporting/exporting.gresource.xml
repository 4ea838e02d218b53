<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dev/foothold/Foothold/ui">
    <file>fh-export-form.ui</file>
  </gresource>
</gresources>
