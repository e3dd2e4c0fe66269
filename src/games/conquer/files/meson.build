library_sources += files(
  'ml-conquer-format.c',
  'ml-conquer-grammar.c',
  'ml-conquer-oddities.c',
  'ml-conquer-pictures.c',
  'ml-conquer-reader.c',
  'ml-conquer-root.c',
  'ml-conquer-writer.c',
  'ml-fit-pictures.c',
)
