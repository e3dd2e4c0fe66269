library_sources += files(
  'ml-decode.c',
  'ml-error.c',
  'ml-files.c',
  'ml-limits.c',
  'ml-lock.c',
  'ml-name-index.c',
  'ml-name-list.c',
  'ml-notices.c',
  'ml-program.c',
  'ml-random.c',
  'ml-text.c',
  'ml-utf8-scope.c',
)
