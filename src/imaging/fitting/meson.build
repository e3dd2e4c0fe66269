library_sources += files(
  'ml-alignment.c',
  'ml-pairing.c',
  'ml-part-shifts.c',
  'ml-placement.c',
  'ml-tracking.c',
  'ml-transform.c',
)
