library_sources += files(
  'ml-circles.c',
  'ml-hough.c',
  'ml-ring.c',
)
