library_sources += files(
  'ml-drop-looks.c',
  'ml-export.c',
)
