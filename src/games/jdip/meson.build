library_sources += files(
  'ml-jdip-art.c',
  'ml-jdip-game.c',
  'ml-jdip-neighbours.c',
  'ml-jdip-summary.c',
  'ml-jdip-symbols.c',
  'ml-jdip-to-conquer.c',
  'ml-jdip-tracing.c',
)

subdir('model')
subdir('checks')
subdir('files')
