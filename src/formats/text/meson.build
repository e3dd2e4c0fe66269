library_sources += files(
  'ml-mending.c',
  'ml-survey.c',
  'ml-typing.c',
)
