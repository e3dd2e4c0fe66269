library_sources += files(
  'ml-battleland-format.c',
  'ml-battleland-reader.c',
  'ml-battleland-writer.c',
)
