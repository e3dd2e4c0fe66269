library_sources += files(
  'ml-check-continents.c',
  'ml-check-form.c',
  'ml-check-lists.c',
  'ml-check-locks.c',
  'ml-check-markers.c',
  'ml-check-names.c',
  'ml-check-nesting.c',
  'ml-check-scaling.c',
  'ml-check-segments.c',
  'ml-check-starts.c',
  'ml-check-values.c',
  'ml-entries.c',
)
