library_sources += files(
  'ml-conquest-reader.c',
  'ml-conquest-writer.c',
  'ml-domination-reader.c',
  'ml-domination-writer.c',
  'ml-risk-areas.c',
  'ml-risk-board.c',
  'ml-risk-export.c',
  'ml-risk-game.c',
  'ml-risk-import.c',
  'ml-risk-losses.c',
  'ml-risk-text.c',
)
