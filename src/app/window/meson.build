app_sources += files(
  'ml-new-dialog.c',
  'ml-parts.c',
  'ml-preferences-window.c',
  'ml-toast.c',
  'ml-welcome.c',
  'ml-window-drafts.c',
  'ml-window-generators.c',
  'ml-window-open.c',
  'ml-window-reload.c',
  'ml-window-save.c',
  'ml-window-text.c',
  'ml-window.c',
)
