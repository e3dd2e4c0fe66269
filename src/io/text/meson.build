library_sources += files(
  'ml-repair.c',
  'ml-source-map.c',
  'ml-typing.c',
)
