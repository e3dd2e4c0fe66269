app_sources += files(
  'ml-generator-dialog.c',
  'ml-generator-rows.c',
  'ml-generator.c',
  'ml-script-chooser.c',
)
