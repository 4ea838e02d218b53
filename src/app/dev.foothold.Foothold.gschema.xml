<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="foothold">
  <enum id="dev.foothold.Foothold.ColorScheme">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="4"/>
  </enum>
  <enum id="dev.foothold.Foothold.PreviewPlace">
    <value nick="right" value="0"/>
    <value nick="below" value="1"/>
    <value nick="fill" value="2"/>
  </enum>
  <schema id="dev.foothold.Foothold" path="/dev/foothold/Foothold/">
    <key name="window-size" type="(ii)">
      <default>(1280, 800)</default>
      <summary>The window’s width and height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
    <key name="color-scheme" enum="dev.foothold.Foothold.ColorScheme">
      <default>"system"</default>
      <summary>Light or dark</summary>
    </key>
    <key name="side-bar" type="b">
      <default>true</default>
      <summary>Whether the side bar is shown</summary>
    </key>
    <key name="side-bar-width" type="i">
      <range min="0" max="10000"/>
      <default>300</default>
      <summary>The side bar’s width</summary>
    </key>
    <key name="layers-height" type="i">
      <range min="0" max="10000"/>
      <default>226</default>
      <summary>The height of the layer list</summary>
    </key>
    <key name="minimap" type="b">
      <default>false</default>
      <summary>Whether the minimap is shown</summary>
    </key>
    <key name="preview-place" enum="dev.foothold.Foothold.PreviewPlace">
      <default>"right"</default>
      <summary>Where a level is played</summary>
    </key>
    <key name="preview-share" type="d">
      <range min="0.1" max="0.9"/>
      <default>0.5</default>
      <summary>How much of the canvas’s room the preview takes</summary>
    </key>
    <key name="view-options" type="a{sv}">
      <default>{}</default>
      <summary>The grid and other things that the canvas shows, by their actions’ names</summary>
    </key>
    <key name="recent-files" type="aay">
      <default>[]</default>
      <summary>Maps that were opened lately</summary>
    </key>
    <key name="open-maps" type="a(ayb(dddi))">
      <default>[]</default>
      <summary>The maps that are open</summary>
      <description>For each: its path, whether it is in front, the centre and zoom of its view, and the id of its current layer.</description>
    </key>
  </schema>
</schemalist>
