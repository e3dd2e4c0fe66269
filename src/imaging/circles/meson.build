library_sources += files(
  'ml-circles.c',
  'ml-hough.c',
  'ml-number-spots.c',
  'ml-rim-pattern.c',
  'ml-ring.c',
)
