<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/marchland/Marchland/jdip">
    <file alias="adjacency.xml">adjacency.xml.in</file>
    <file alias="map.svg">map.svg.in</file>
    <file alias="variants.xml">variants.xml.in</file>
  </gresource>
</gresources>
