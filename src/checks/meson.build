library_sources += files(
  'ml-acceptance.c',
  'ml-board-checks.c',
  'ml-bundles.c',
  'ml-check-leftovers.c',
  'ml-checks.c',
  'ml-digest.c',
  'ml-fixes.c',
  'ml-problems.c',
)
