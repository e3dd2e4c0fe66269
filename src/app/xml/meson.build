app_sources += files(
  'ml-mend-window.c',
  'ml-xml-editor.c',
  'ml-xml-guide.c',
  'ml-xml-page.c',
  'ml-xml-search.c',
)
