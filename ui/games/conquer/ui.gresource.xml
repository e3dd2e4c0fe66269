<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/marchland/Marchland/ui">
    <file preprocess="xml-stripblanks" alias="ml-balance-page.ui">balance/ml-balance-page.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-finding-card.ui">balance/ml-finding-card.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-findings-panel.ui">balance/ml-findings-panel.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-fix-panel.ui">balance/ml-fix-panel.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-run-bar.ui">balance/ml-run-bar.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-changes-page.ui">compare/ml-changes-page.ui</file>
    <file preprocess="xml-stripblanks">ml-conditions-inspector.ui</file>
    <file preprocess="xml-stripblanks">ml-continent-inspector.ui</file>
    <file preprocess="xml-stripblanks">ml-continents-page.ui</file>
    <file preprocess="xml-stripblanks">ml-goal-inspector.ui</file>
    <file preprocess="xml-stripblanks">ml-goals-page.ui</file>
    <file preprocess="xml-stripblanks">ml-income-page.ui</file>
    <file preprocess="xml-stripblanks">ml-new-dialog.ui</file>
    <file preprocess="xml-stripblanks">ml-pictures-inspector.ui</file>
    <file preprocess="xml-stripblanks">ml-position-inspector.ui</file>
    <file preprocess="xml-stripblanks">ml-bulk-edit-panel.ui</file>
    <file preprocess="xml-stripblanks">ml-starts-page.ui</file>
    <file preprocess="xml-stripblanks">ml-territories-page.ui</file>
    <file preprocess="xml-stripblanks">ml-territory-inspector.ui</file>
    <file preprocess="xml-stripblanks">ml-tiers-panel.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-carry-banner.ui">picture/ml-carry-banner.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-moves-panel.ui">picture/ml-moves-panel.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-conquer-picture-page.ui">picture/ml-conquer-picture-page.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-numbers-panel.ui">picture/ml-numbers-panel.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-proposal-card.ui">reading/ml-proposal-card.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-read-panel.ui">reading/ml-read-panel.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-advice-panel.ui">play/ml-advice-panel.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-deal-panel.ui">play/ml-deal-panel.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-drop-page.ui">play/ml-drop-page.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-new-game-panel.ui">match/ml-new-game-panel.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-play-page.ui">match/ml-play-page.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-turn-panel.ui">match/ml-turn-panel.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-forum-panel.ui">review/ml-forum-panel.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-review-page.ui">review/ml-review-page.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-sheet-panel.ui">review/ml-sheet-panel.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-vision-panel.ui">review/ml-vision-panel.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-walk-panel.ui">review/ml-walk-panel.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-heat-table.ui">play/ml-heat-table.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-odds-panel.ui">play/ml-odds-panel.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-what-if-panel.ui">play/ml-what-if-panel.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-marks-banner.ui">starts/ml-marks-banner.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-starts-generator.ui">starts/ml-starts-generator.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-starts-panel.ui">starts/ml-starts-panel.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-rule-inspector.ui">rules/ml-rule-inspector.ui</file>
    <file preprocess="xml-stripblanks" alias="ml-set-inspector.ui">rules/ml-set-inspector.ui</file>
  </gresource>
</gresources>
