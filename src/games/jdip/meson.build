library_sources += files(
  'ml-jdip-info.c',
  'ml-jdip-to-conquer.c',
)
