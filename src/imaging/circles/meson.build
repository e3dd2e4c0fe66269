library_sources += files(
  'ml-circle-votes.c',
  'ml-circles.c',
  'ml-ring.c',
)
