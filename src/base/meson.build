base_sources = files(
  'ml-bbcode.c',
  'ml-decode.c',
  'ml-error.c',
  'ml-files.c',
  'ml-job.c',
  'ml-limits.c',
  'ml-lock.c',
  'ml-name-index.c',
  'ml-name-list.c',
  'ml-notices.c',
  'ml-portable-name.c',
  'ml-program.c',
  'ml-random.c',
  'ml-table.c',
  'ml-text.c',
  'ml-threads.c',
  'ml-utf8-scope.c',
)

# Installed folders as seen from the programs' own, so that a prefix can be moved.
to_prefix = '.'
foreach part : get_option('bindir').split('/')
  to_prefix = to_prefix / '..'
endforeach
if import('fs').is_absolute(get_option('bindir'))
  to_prefix = get_option('prefix')
endif
folders = configuration_data()
folders.set_quoted('ML_DATADIR', to_prefix / get_option('datadir'))
folders.set_quoted('ML_LOCALEDIR', to_prefix / get_option('localedir'))
configure_file(output: 'ml-folders.h', configuration: folders)
