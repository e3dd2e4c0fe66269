library_sources += files(
  'ml-battleland.c',
  'ml-hex-board.c',
)
