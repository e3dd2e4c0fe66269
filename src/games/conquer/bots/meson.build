library_sources += files(
  'ml-bot.c',
  'ml-plain-bot.c',
)
