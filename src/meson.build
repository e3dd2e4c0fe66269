includes = include_directories('.', '..')

library_sources = []
library_deps = [dependency('gio-2.0', version: '>= 2.74'), cc.find_library('m', required: false)]

# A folder may include only those listed before it.
subdir('base')
subdir('model')
subdir('imaging')
subdir('rules')
subdir('formats')
subdir('render')
subdir('generate')
subdir('convert')

library = static_library(
  'marchland',
  library_sources,
  include_directories: includes,
  dependencies: library_deps,
)
library_dep = declare_dependency(
  link_with: library,
  include_directories: includes,
  dependencies: library_deps,
)

subdir('cli')
if get_option('editor')
  subdir('app')
endif
