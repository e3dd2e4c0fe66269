library_sources += files(
  'ml-colour-clusters.c',
  'ml-colour-groups.c',
  'ml-icons.c',
  'ml-shade.c',
  'ml-swatches.c',
)
