library_sources += files(
  'ml-raster.c',
)
