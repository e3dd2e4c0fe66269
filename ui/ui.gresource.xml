<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/marchland/Marchland">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">gtk/help-overlay.ui</file>
    <file preprocess="xml-stripblanks">ml-advice-panel.ui</file>
    <file preprocess="xml-stripblanks">ml-battleland-page.ui</file>
    <file preprocess="xml-stripblanks">ml-conditions-inspector.ui</file>
    <file preprocess="xml-stripblanks">ml-continent-inspector.ui</file>
    <file preprocess="xml-stripblanks">ml-continents-page.ui</file>
    <file preprocess="xml-stripblanks">ml-deal-panel.ui</file>
    <file preprocess="xml-stripblanks">ml-drop-page.ui</file>
    <file preprocess="xml-stripblanks">ml-editor.ui</file>
    <file preprocess="xml-stripblanks">ml-entry-list.ui</file>
    <file preprocess="xml-stripblanks">ml-export-dialog.ui</file>
    <file preprocess="xml-stripblanks">ml-generator-dialog.ui</file>
    <file preprocess="xml-stripblanks">ml-goal-inspector.ui</file>
    <file preprocess="xml-stripblanks">ml-goals-page.ui</file>
    <file preprocess="xml-stripblanks">ml-heat-table.ui</file>
    <file preprocess="xml-stripblanks">ml-help-window.ui</file>
    <file preprocess="xml-stripblanks">ml-income-page.ui</file>
    <file preprocess="xml-stripblanks">ml-item-list.ui</file>
    <file preprocess="xml-stripblanks">ml-item-picker.ui</file>
    <file preprocess="xml-stripblanks">ml-link-inspector.ui</file>
    <file preprocess="xml-stripblanks">ml-map-inspector.ui</file>
    <file preprocess="xml-stripblanks">ml-marks-banner.ui</file>
    <file preprocess="xml-stripblanks">ml-mend-window.ui</file>
    <file preprocess="xml-stripblanks">ml-new-dialog.ui</file>
    <file preprocess="xml-stripblanks">ml-odds-panel.ui</file>
    <file preprocess="xml-stripblanks">ml-position-inspector.ui</file>
    <file preprocess="xml-stripblanks">ml-preferences-window.ui</file>
    <file preprocess="xml-stripblanks">ml-problem-row.ui</file>
    <file preprocess="xml-stripblanks">ml-problems-panel.ui</file>
    <file preprocess="xml-stripblanks">ml-queue-banner.ui</file>
    <file preprocess="xml-stripblanks">ml-script-chooser.ui</file>
    <file preprocess="xml-stripblanks">ml-several-panel.ui</file>
    <file preprocess="xml-stripblanks">ml-stage.ui</file>
    <file preprocess="xml-stripblanks">ml-starts-generator.ui</file>
    <file preprocess="xml-stripblanks">ml-starts-page.ui</file>
    <file preprocess="xml-stripblanks">ml-starts-panel.ui</file>
    <file preprocess="xml-stripblanks">ml-status-bar.ui</file>
    <file preprocess="xml-stripblanks">ml-territories-page.ui</file>
    <file preprocess="xml-stripblanks">ml-territory-inspector.ui</file>
    <file preprocess="xml-stripblanks">ml-tiers-panel.ui</file>
    <file preprocess="xml-stripblanks">ml-welcome.ui</file>
    <file preprocess="xml-stripblanks">ml-what-if-panel.ui</file>
    <file preprocess="xml-stripblanks">ml-window.ui</file>
    <file preprocess="xml-stripblanks">ml-xml-editor.ui</file>
    <file preprocess="xml-stripblanks">ml-xml-page.ui</file>
    <file preprocess="xml-stripblanks">ml-xml-search.ui</file>
  </gresource>
  <gresource prefix="/org/marchland/Marchland/ui">
  </gresource>
</gresources>
