app_sources += files(
  'ml-partner-tool.c',
  'ml-rule-inspector.c',
  'ml-rules-part.c',
  'ml-sentence-menu.c',
  'ml-set-blanks.c',
  'ml-set-inspector.c',
)
