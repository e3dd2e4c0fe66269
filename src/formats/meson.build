library_sources += files(
  'ml-document.c',
  'ml-formats.c',
  'ml-output.c',
  'ml-sidecar.c',
)

subdir('xml')
subdir('conquer-club')
subdir('convert')
subdir('risk')
subdir('battleland')
subdir('text')
subdir('jdip')
