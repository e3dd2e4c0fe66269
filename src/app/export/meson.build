app_sources += files(
  'ml-export-dialog.c',
  'ml-replacing.c',
)
