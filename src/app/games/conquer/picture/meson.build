app_sources += files(
  'ml-carry-banner.c',
  'ml-move-list.c',
  'ml-moves-panel.c',
  'ml-numbers-panel.c',
  'ml-numbers-part.c',
  'ml-snapping.c',
)
