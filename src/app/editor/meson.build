app_sources += files(
  'ml-board-menu.c',
  'ml-board-part.c',
  'ml-editor.c',
)
