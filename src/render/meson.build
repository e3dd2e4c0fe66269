library_sources += files(
  'ml-army-number.c',
  'ml-export.c',
  'ml-link-shape.c',
  'ml-paint.c',
  'ml-region-tints.c',
  'ml-scene-draw.c',
  'ml-scene-search.c',
  'ml-scene-symbols.c',
  'ml-scene.c',
)
