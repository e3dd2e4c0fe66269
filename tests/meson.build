test_library = static_library(
  'test-support',
  files('support/ml-test-art.c', 'support/ml-test.c'),
  c_args: '-DTEST_DATA_DIR="@0@"'.format(meson.current_source_dir() / 'data'),
  dependencies: library_dep,
)
test_dep = declare_dependency(
  link_with: test_library,
  include_directories: 'support',
  dependencies: library_dep,
)

if get_option('editor')
  # In a folder of its own, since GIO loads every module in one.
  subdir('support/labels')
endif

subdir('unit')
subdir('fuzz')
subdir('bench')
