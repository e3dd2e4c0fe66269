app_sources = files(
  'main.c',
  'ml-application.c',
)
app_deps = [
  library_dep,
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
  dependency('gtksourceview-5'),
]

# A folder may include only those listed before it.
subdir('core')
subdir('widgets')
subdir('canvas')
subdir('tools')
subdir('panels')
subdir('editor')
subdir('problems')
subdir('picture')
subdir('xml')
subdir('generators')
subdir('export')
subdir('games')
subdir('manual')
subdir('window')

editor = executable(
  'marchland',
  app_sources,
  ui_resources,
  data_resources,
  c_pch: 'pch/ml-editor-pch.h',
  dependencies: app_deps,
  win_subsystem: 'windows',
  install: true,
)
alias_target('editor', editor, compiled_schemas, catalogues)
