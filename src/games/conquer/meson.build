library_sources += files(
  'ml-conquer-badges.c',
  'ml-conquer-game.c',
  'ml-conquer-summary.c',
)

subdir('model')
subdir('rules')
subdir('revise')
subdir('play')
subdir('engine')
subdir('bots')
subdir('checks')
subdir('record')
subdir('files')
subdir('compare')
subdir('balance')
subdir('artwork')
subdir('reading')
subdir('review')
