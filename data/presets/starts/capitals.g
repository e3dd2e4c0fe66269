; One territory for each side, spread well apart.
; Distances here are attack steps. Remove a ";" to try a line.

(add capital start-with 1)

; (set country-separation-min 3)
; (set country-separation-max 5)
; (add "Some Continent" country-terrain-min 1)
