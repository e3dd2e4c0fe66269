cli = executable(
  'marchland-cli',
  files(
    'drop/ml-cli-drop.c',
    'drop/ml-command-deal.c',
    'drop/ml-command-income.c',
    'drop/ml-command-odds.c',
    'drop/ml-command-render.c',
    'main.c',
    'ml-cli.c',
    'ml-command-check.c',
    'ml-command-convert.c',
    'ml-command-info.c',
  ),
  dependencies: [library_dep, dependency('json-glib-1.0')],
  install: true,
)
