app_sources += files(
  'ml-new-dialog.c',
  'ml-parts.c',
  'ml-preferences-window.c',
  'ml-welcome.c',
  'ml-window-files.c',
  'ml-window-text.c',
  'ml-window-generators.c',
  'ml-window.c',
)
