library_sources += files(
  'ml-battleland-checks.c',
  'ml-battleland-game.c',
  'ml-battleland-reader.c',
  'ml-battleland-to-conquer.c',
  'ml-battleland-writer.c',
  'ml-battleland.c',
  'ml-hex-board.c',
  'ml-hex-drawing.c',
  'ml-hex-patches.c',
)
