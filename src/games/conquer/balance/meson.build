library_sources += files(
  'ml-balance-words.c',
  'ml-balance.c',
  'ml-bot-match.c',
  'ml-lineup.c',
  'ml-match-tally.c',
  'ml-playtest.c',
  'ml-share.c',
  'ml-summing.c',
)
