library_sources += files(
  'ml-figures.c',
)

subdir('checks')
subdir('drop')
