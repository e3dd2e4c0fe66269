library_sources += files(
  'ml-autosave.c',
  'ml-convert.c',
  'ml-document.c',
  'ml-format.c',
  'ml-originals.c',
  'ml-output.c',
  'ml-provenance.c',
  'ml-sidecar-groups.c',
  'ml-sidecar-rows.c',
  'ml-sidecar.c',
)

subdir('xml')
subdir('text')
