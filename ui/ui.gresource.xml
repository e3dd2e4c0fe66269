<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/marchland/Marchland">
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/marchland/Marchland/ui">
    <file preprocess="xml-stripblanks" alias="ml-page-layout.ui">canvas/ml-page-layout.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-stage.ui">canvas/ml-stage.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-status-bar.ui">canvas/ml-status-bar.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-editor.ui">editor/ml-editor.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-export-dialog.ui">export/ml-export-dialog.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-generator-dialog.ui">generators/ml-generator-dialog.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-script-chooser.ui">generators/ml-script-chooser.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-manual-window.ui">manual/ml-manual-window.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-entry-list.ui">panels/ml-entry-list.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-item-list.ui">panels/ml-item-list.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-link-inspector.ui">panels/ml-link-inspector.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-map-inspector.ui">panels/ml-map-inspector.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-queue-banner.ui">panels/ml-queue-banner.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-borders-panel.ui">picture/ml-borders-panel.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-hint-bar.ui">picture/ml-hint-bar.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-names-panel.ui">picture/ml-names-panel.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-picture-page.ui">picture/ml-picture-page.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-problem-row.ui">problems/ml-problem-row.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-problems-panel.ui">problems/ml-problems-panel.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-item-picker.ui">widgets/ml-item-picker.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-preferences-window.ui">window/ml-preferences-window.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-shortcuts-window.ui">window/ml-shortcuts-window.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-toast.ui">window/ml-toast.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-welcome.ui">window/ml-welcome.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-window.ui">window/ml-window.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-repair-window.ui">xml/ml-repair-window.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-xml-editor.ui">xml/ml-xml-editor.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-xml-page.ui">xml/ml-xml-page.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-xml-search.ui">xml/ml-xml-search.ui</file>
  </gresource>
</gresources>
