library_sources += files(
  'ml-aims.c',
  'ml-bot.c',
  'ml-campaign.c',
  'ml-outlook.c',
  'ml-overrun.c',
  'ml-plain-bot.c',
  'ml-regrouping.c',
  'ml-routes.c',
  'ml-strategy.c',
  'ml-strong-bot.c',
  'ml-tactics.c',
  'ml-trading.c',
)
