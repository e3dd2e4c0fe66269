library_sources += files(
  'ml-flood.c',
  'ml-grid.c',
  'ml-outline.c',
)
