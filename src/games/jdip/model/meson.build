library_sources += files(
  'ml-border-terms.c',
  'ml-guessed-markers.c',
  'ml-jdip-complete-edit.c',
  'ml-plugin.c',
  'ml-province-edits.c',
  'ml-province-names.c',
  'ml-province.c',
  'ml-shape-edits.c',
  'ml-short-names.c',
  'ml-turn.c',
  'ml-variant-edits.c',
  'ml-variant.c',
)
