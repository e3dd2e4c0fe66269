library_sources += files(
  'ml-document.c',
  'ml-draft.c',
  'ml-formats.c',
  'ml-originals.c',
  'ml-output.c',
  'ml-provenance.c',
  'ml-sidecar.c',
)

subdir('xml')
subdir('conquer-club')
subdir('convert')
subdir('risk')
subdir('battleland')
subdir('text')
subdir('jdip')
