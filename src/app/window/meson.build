app_sources += files(
  'ml-preferences-window.c',
  'ml-shortcuts-window.c',
  'ml-toast.c',
  'ml-welcome.c',
  'ml-window-autosave.c',
  'ml-window-encoding.c',
  'ml-window-new.c',
  'ml-window-open.c',
  'ml-window-reload.c',
  'ml-window-repair.c',
  'ml-window-save.c',
  'ml-window.c',
)
