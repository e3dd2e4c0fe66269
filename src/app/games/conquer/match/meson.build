app_sources += files(
  'ml-match-options.c',
  'ml-play-page.c',
)
