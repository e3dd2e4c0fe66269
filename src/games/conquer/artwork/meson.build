library_sources += files(
  'ml-artwork.c',
  'ml-brush.c',
  'ml-captions.c',
  'ml-crossings.c',
  'ml-landscape.c',
  'ml-layout.c',
  'ml-legend.c',
  'ml-outlines.c',
  'ml-recipe.c',
  'ml-redrawing.c',
  'ml-symbols.c',
  'ml-textures.c',
)
