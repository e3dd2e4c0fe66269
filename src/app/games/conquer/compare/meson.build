app_sources += files(
  'ml-changes-page.c',
  'ml-compare-part.c',
  'ml-curtain.c',
)
