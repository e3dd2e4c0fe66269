app_sources += files(
  'ml-export-dialog.c',
  'ml-export-part.c',
  'ml-replacing.c',
)
