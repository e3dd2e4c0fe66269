library_sources += files(
  'ml-checks.c',
  'ml-problems.c',
)
