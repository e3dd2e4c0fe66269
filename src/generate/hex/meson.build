library_sources += files(
  'ml-hex-parse-hazards.c',
  'ml-hex-parse-hexes.c',
  'ml-hex-roll.c',
  'ml-hex-scanner.c',
  'ml-hex-script.c',
)
