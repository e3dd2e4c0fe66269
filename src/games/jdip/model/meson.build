library_sources += files(
  'ml-jdip-complete-edit.c',
  'ml-plugin.c',
  'ml-province-edits.c',
  'ml-province-names.c',
  'ml-province.c',
  'ml-shape-edits.c',
  'ml-turn.c',
  'ml-variant-edits.c',
  'ml-variant.c',
)
