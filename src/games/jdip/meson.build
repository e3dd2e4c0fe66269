library_sources += files(
  'ml-jdip-game.c',
  'ml-jdip-summary.c',
  'ml-jdip-to-conquer.c',
)

subdir('model')
subdir('checks')
subdir('files')
