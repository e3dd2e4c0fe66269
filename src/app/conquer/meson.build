app_sources += files(
  'ml-conquer-part.c',
  'ml-continent-inspector.c',
  'ml-continents-page.c',
  'ml-territories-page.c',
  'ml-territory-inspector.c',
)
