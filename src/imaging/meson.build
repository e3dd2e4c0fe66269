library_sources += files(
  'ml-bmp.c',
  'ml-decoding.c',
  'ml-jpeg.c',
  'ml-picture.c',
  'ml-svg.c',
)

subdir('pixels')
subdir('grid')
subdir('circles')
subdir('fitting')
subdir('regions')
