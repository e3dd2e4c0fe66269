app_sources += files(
  'ml-board-part.c',
  'ml-editor.c',
)
