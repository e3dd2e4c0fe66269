app_sources += files(
  'ml-autosaver.c',
  'ml-file-watch.c',
  'ml-keys.c',
  'ml-pictures.c',
  'ml-preferences.c',
  'ml-selection.c',
  'ml-tool.c',
  'ml-view.c',
  'ml-workspace.c',
)
