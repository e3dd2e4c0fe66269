app_sources += files(
  'ml-analysis.c',
  'ml-borders-panel.c',
  'ml-hint-bar.c',
  'ml-hint-tool.c',
  'ml-language-choice.c',
  'ml-mismatch-list.c',
  'ml-mismatch-rows.c',
  'ml-mismatch-tool.c',
  'ml-names-panel.c',
  'ml-picture-page.c',
  'ml-picture-part.c',
  'ml-region-tool.c',
)
