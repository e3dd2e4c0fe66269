library_sources += files(
  'ml-bmp.c',
  'ml-decoding.c',
  'ml-gif.c',
  'ml-jpeg.c',
  'ml-picture.c',
  'ml-raster.c',
  'ml-svg.c',
  'ml-vision.c',
)

subdir('grid')
subdir('circles')
subdir('fitting')
subdir('regions')
subdir('names')
subdir('colours')
subdir('reading')
