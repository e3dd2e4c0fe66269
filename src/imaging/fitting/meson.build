library_sources += files(
  'ml-alignment.c',
  'ml-pairing.c',
  'ml-placement.c',
  'ml-transform.c',
)
