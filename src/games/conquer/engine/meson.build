library_sources += files(
  'ml-cards.c',
  'ml-dice.c',
  'ml-holdings.c',
  'ml-legal-moves.c',
  'ml-match-settings.c',
  'ml-match.c',
  'ml-play-map.c',
  'ml-turns.c',
)
