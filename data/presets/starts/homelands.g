; A strong capital and two provinces beside it.

(unit-type capital (start-with 1))
(unit-type province (start-with 2))

(set country-radius-min 1)

(material-type troops)
(table unit-initial-supply
  (capital troops 5)
  (province troops 3))
