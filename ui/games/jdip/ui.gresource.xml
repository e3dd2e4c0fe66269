<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/marchland/Marchland/ui">
    <file preprocess="xml-stripblanks">ml-border-inspector.ui</file>
    <file preprocess="xml-stripblanks">ml-borders-page.ui</file>
    <file preprocess="xml-stripblanks">ml-coast-inspector.ui</file>
    <file preprocess="xml-stripblanks">ml-fault-banner.ui</file>
    <file preprocess="xml-stripblanks">ml-graphic-row.ui</file>
    <file preprocess="xml-stripblanks">ml-graphics-panel.ui</file>
    <file preprocess="xml-stripblanks">ml-guess-banner.ui</file>
    <file preprocess="xml-stripblanks">ml-jdip-picture-page.ui</file>
    <file preprocess="xml-stripblanks">ml-power-inspector.ui</file>
    <file preprocess="xml-stripblanks">ml-power-table.ui</file>
    <file preprocess="xml-stripblanks">ml-powers-page.ui</file>
    <file preprocess="xml-stripblanks">ml-province-inspector.ui</file>
    <file preprocess="xml-stripblanks">ml-provinces-page.ui</file>
    <file preprocess="xml-stripblanks">ml-setup-panel.ui</file>
    <file preprocess="xml-stripblanks">ml-shapes-panel.ui</file>
    <file preprocess="xml-stripblanks">ml-start-page.ui</file>
    <file preprocess="xml-stripblanks">ml-variant-chooser.ui</file>
    <file preprocess="xml-stripblanks">ml-variant-inspector.ui</file>
    <file preprocess="xml-stripblanks">ml-variants-page.ui</file>
  </gresource>
</gresources>
