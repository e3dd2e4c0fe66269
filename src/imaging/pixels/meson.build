library_sources += files(
  'ml-gradients.c',
  'ml-raster.c',
)
