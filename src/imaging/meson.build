library_deps += [
  dependency('cairo'),
  dependency('gdk-pixbuf-2.0'),
  dependency('libjpeg'),
  dependency('librsvg-2.0'),
]

library_sources += files(
  'ml-bmp.c',
  'ml-decoding.c',
  'ml-jpeg.c',
  'ml-picture.c',
  'ml-svg.c',
)

subdir('pixels')
subdir('circles')
subdir('fitting')
subdir('regions')
