library_sources += files(
  'ml-convert.c',
  'ml-fit-pictures.c',
)
