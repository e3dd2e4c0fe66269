library_sources += files(
  'ml-collections.c',
  'ml-conditions.c',
  'ml-conquer-edits.c',
  'ml-conquer.c',
  'ml-figures.c',
  'ml-player-range.c',
  'ml-rule.c',
  'ml-sentences.c',
  'ml-start-marks.c',
)
