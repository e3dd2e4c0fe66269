library_sources += files(
  'ml-bulk-edits.c',
  'ml-collections.c',
  'ml-conditions.c',
  'ml-conquer.c',
  'ml-continent-edits.c',
  'ml-figures.c',
  'ml-sentences.c',
  'ml-start-marks.c',
)
