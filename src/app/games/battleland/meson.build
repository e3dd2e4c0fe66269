app_sources += files(
  'ml-battleland-page.c',
  'ml-battleland-part.c',
  'ml-hex-canvas.c',
  'ml-hex-generator.c',
)
