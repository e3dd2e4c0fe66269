<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="marchland">
  <enum id="org.marchland.Marchland.Style">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="2"/>
  </enum>
  <schema id="org.marchland.Marchland" path="/org/marchland/Marchland/">
    <key name="style" enum="org.marchland.Marchland.Style">
      <default>'system'</default>
      <summary>Whether the window is light, dark, or as the system prefers</summary>
    </key>
    <key name="number-offset-x" type="i">
      <range min="-100" max="100"/>
      <default>4</default>
      <summary>How far right of its stored coordinate the site centres an army number</summary>
    </key>
    <key name="number-offset-y" type="i">
      <range min="-100" max="100"/>
      <default>-22</default>
      <summary>How far below its stored coordinate the site centres an army number</summary>
    </key>
    <key name="likely-percent" type="i">
      <range min="1" max="100"/>
      <default>10</default>
      <summary>The share of games above which a continent that is dealt to someone is noted</summary>
    </key>
    <key name="three-digits" type="b">
      <default>false</default>
      <summary>Show 888 rather than 88</summary>
    </key>
    <key name="show-names" type="b">
      <default>true</default>
      <summary>Show the names of territories</summary>
    </key>
    <key name="show-names-on-pictures" type="b">
      <default>false</default>
      <summary>Show all names on a picture too, which usually prints its own</summary>
    </key>
    <key name="show-badges" type="b">
      <default>true</default>
      <summary>Show badges for neutrals, autodeploy, positions and sets</summary>
    </key>
    <key name="show-links" type="b">
      <default>true</default>
      <summary>Show borders and bombardments</summary>
    </key>
    <key name="show-groups" type="b">
      <default>true</default>
      <summary>Show continent colours</summary>
    </key>
    <key name="drop-discs" type="b">
      <default>false</default>
      <summary>Show a drop’s troops on discs of their owners’ colours</summary>
    </key>
    <key name="drop-letters" type="b">
      <default>false</default>
      <summary>Show each player’s code letter in a drop</summary>
    </key>
    <key name="snap-to-circles" type="b">
      <default>true</default>
      <summary>Snap markers to the picture’s army circles</summary>
    </key>
    <key name="recent-maps" type="as">
      <default>[]</default>
      <summary>The URIs of recent maps, newest first</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1280, 720)</default>
      <summary>The size of the last window closed</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the last window closed was maximized</summary>
    </key>
  </schema>
</schemalist>
