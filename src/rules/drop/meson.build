library_sources += files(
  'ml-drop.c',
  'ml-income.c',
  'ml-reinforcements.c',
  'ml-rulebook.c',
  'ml-score.c',
  'ml-statement.c',
  'ml-zone.c',
)
