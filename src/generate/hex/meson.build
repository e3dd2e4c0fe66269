library_sources += files(
  'ml-hex-roll.c',
  'ml-hex-scanner.c',
  'ml-hex-script.c',
)
