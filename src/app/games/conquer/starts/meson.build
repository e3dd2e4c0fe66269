app_sources += files(
  'ml-marks-banner.c',
  'ml-start-preview.c',
  'ml-start-table.c',
  'ml-starts-generator.c',
  'ml-starts-panel.c',
  'ml-terrain-rows.c',
)
