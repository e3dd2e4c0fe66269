app_sources += files(
  'ml-forum-panel.c',
  'ml-loupe.c',
  'ml-review-page.c',
  'ml-sheet-panel.c',
  'ml-vision-panel.c',
  'ml-walk-panel.c',
)
