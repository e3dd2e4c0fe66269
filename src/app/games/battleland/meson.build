app_sources += files(
  'ml-battleland-page.c',
  'ml-battleland-ui.c',
  'ml-hex-canvas.c',
  'ml-hex-generator.c',
)
