; A port and a town on open land, next to the sea.
; Paint the tags "sea", "plains" and "mountains" on the map, or match yours to them.

(terrain-type sea (country-terrain-min 1))
(terrain-type plains)
(terrain-type mountains (country-terrain-max 2))

(unit-type port (start-with 1))
(unit-type town (start-with 1))

(set country-radius-min 1)

(table favored-terrain
  (u* sea 0)
  (port mountains 0)
  (town mountains 25))
