library_sources += files(
  'ml-conditions.c',
  'ml-continent-edits.c',
  'ml-figures.c',
  'ml-name-index.c',
)

subdir('checks')
subdir('drop')
subdir('jdip')
