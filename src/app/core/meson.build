app_sources += files(
  'ml-pictures.c',
  'ml-preferences.c',
  'ml-selection.c',
  'ml-tool.c',
  'ml-view.c',
  'ml-workspace.c',
)
