; Each side grows outwards from its capital until one is hemmed in. All end the same size.

(unit-type capital (start-with 1))
(unit-type fortress (independent-growth-chance 800)) ; in 10,000

(set country-radius-min 1)
(set country-radius-max -1) ; as far as the map goes

(add t* country-people-chance 100)
(add t* country-takeover-chance 0)

(material-type troops)
(table unit-initial-supply
  (capital troops 5)
  (fortress troops 4))
