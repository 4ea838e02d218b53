<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dev/foothold/Foothold">
    <file>starter/foothold-starter.png</file>
    <file>starter/character.png</file>
    <file>starter/platformer.tmx</file>
    <file>starter/topdown.tmx</file>
    <file>starter/grid.tmx</file>
    <file>samples/platformer.tmx</file>
    <file>samples/topdown.tmx</file>
    <file>samples/grid.tmx</file>
  </gresource>
</gresources>
