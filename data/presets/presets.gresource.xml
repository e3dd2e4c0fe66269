<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/marchland/Marchland/presets">
    <file>hex/citadel.rnd</file>
    <file>hex/fens.rnd</file>
    <file>hex/glacier.rnd</file>
    <file>hex/highlands.rnd</file>
    <file>hex/oasis.rnd</file>
    <file>starts/capitals.g</file>
    <file>starts/city-states.g</file>
    <file>starts/close-quarters.g</file>
    <file>starts/coastal.g</file>
    <file>starts/empires.g</file>
    <file>starts/homelands.g</file>
    <file>terrain/archipelago.rms</file>
    <file>terrain/continents.rms</file>
    <file>terrain/deep-woods.rms</file>
    <file>terrain/heartland.rms</file>
    <file>terrain/inland-sea.rms</file>
    <file>terrain/riverlands.rms</file>
  </gresource>
</gresources>
