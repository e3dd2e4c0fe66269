<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/marchland/Marchland/ui">
    <file preprocess="xml-stripblanks">ml-battleland-page.ui</file>
  </gresource>
</gresources>
