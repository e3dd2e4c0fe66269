library_sources += files(
  'ml-bulk-edits.c',
  'ml-collections.c',
  'ml-conditions.c',
  'ml-continent-edits.c',
  'ml-figures.c',
  'ml-name-index.c',
  'ml-sentences.c',
)

subdir('checks')
subdir('drop')
subdir('hex')
subdir('jdip')
