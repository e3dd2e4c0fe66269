library_sources += files(
  'ml-dependents.c',
  'ml-merge.c',
  'ml-paste.c',
  'ml-split.c',
)
