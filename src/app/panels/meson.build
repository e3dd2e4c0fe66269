app_sources += files(
  'ml-colour-button.c',
  'ml-entry-list.c',
  'ml-inspector.c',
  'ml-item-list.c',
  'ml-link-inspector.c',
  'ml-links-panel.c',
  'ml-map-inspector.c',
  'ml-markers-panel.c',
  'ml-queue-banner.c',
  'ml-sort-button.c',
)
