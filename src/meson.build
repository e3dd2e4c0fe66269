includes = include_directories('.', '..')

library_sources = []
library_deps = [
  dependency('gio-2.0', version: '>= 2.74'),
  dependency('cairo'),
  dependency('gdk-pixbuf-2.0'),
  dependency('gmodule-no-export-2.0'),
  dependency('intl'),
  dependency('json-glib-1.0'),
  dependency('libarchive'),
  dependency('libjpeg'),
  dependency('librsvg-2.0'),
  dependency('libxml-2.0'),
  dependency('pangocairo'),
  dependency('zlib'),
  cc.find_library('gif', has_headers: 'gif_lib.h'),
  cc.find_library('m', required: false),
]

# A folder may include only those listed before it.
subdir('base')
subdir('model')
subdir('imaging')
subdir('checks')
subdir('io')
subdir('render')
subdir('games')
subdir('generate')

# Apart, since some of its files ask for system calls, which they must do before any header is read.
base = static_library('base', base_sources, include_directories: includes, dependencies: library_deps)
library = static_library(
  'marchland',
  library_sources,
  c_pch: 'pch/ml-library-pch.h',
  link_whole: base,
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
