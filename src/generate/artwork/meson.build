library_deps += dependency('pangocairo')

library_sources += files(
  'ml-artwork.c',
  'ml-brush.c',
  'ml-captions.c',
  'ml-crossings.c',
  'ml-landscape.c',
  'ml-legend.c',
  'ml-outlines.c',
  'ml-symbols.c',
  'ml-tableau.c',
  'ml-washes.c',
)
