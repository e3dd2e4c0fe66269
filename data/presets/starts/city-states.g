; One city each, with weak neutral villages next door for the opening moves.

(unit-type city (start-with 1))
(unit-type village (independent-near-start 2))

(set country-radius-min 1)

(material-type troops)
(table unit-initial-supply
  (city troops 6)
  (village troops 1))
