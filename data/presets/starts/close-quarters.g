; Everyone starts two or three attacks from a rival, so the fighting begins at once.

(unit-type camp (start-with 2))

(set country-radius-min 1)
(set country-separation-min 2)
(set country-separation-max 3)
