cli = executable(
  'marchland-cli',
  files(
    'main.c',
    'ml-cli.c',
    'ml-command-check.c',
    'ml-command-convert.c',
    'ml-command-info.c',
  ),
  dependencies: [library_dep, dependency('json-glib-1.0')],
  install: true,
)
