library_sources += files(
  'ml-hex-drawing.c',
  'ml-hex-map.c',
  'ml-hex-parse-hazards.c',
  'ml-hex-parse-hexes.c',
  'ml-hex-patches.c',
  'ml-hex-roll.c',
  'ml-hex-scanner.c',
  'ml-hex-script.c',
)
