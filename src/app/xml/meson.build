app_sources += files(
  'ml-cursor-sync.c',
  'ml-repair-window.c',
  'ml-xml-editor.c',
  'ml-xml-page.c',
  'ml-xml-search.c',
)
