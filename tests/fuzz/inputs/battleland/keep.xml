<?xml version="1.0"?>
<!DOCTYPE battlemap SYSTEM "battlemap.dtd">
<battlemap terrain="Keep" subtitle="Find the gate" tower="True">
  <!-- the keep -->
  <battlehex x="3" y="2" label="D4" terrain="Tower" elevation="2">
    <border number="0" type="w" />
    <border number="3" type="c" />
  </battlehex>
  <battlehex x="0" y="2" terrain="Bog" elevation="0" />
  <battlehex x="9" y="9" terrain="Lava" elevation="7" />
  <startlist>
    <battlehexref label="D4" />
    <battlehexref label="C3" />
  </startlist>
</battlemap>
