library_sources += files(
  'ml-check-borders.c',
  'ml-check-drawings.c',
  'ml-check-flaws.c',
  'ml-check-mentions.c',
  'ml-check-provinces.c',
  'ml-check-setup.c',
  'ml-check-shapes.c',
  'ml-check-variants.c',
)
