library_sources += files(
  'ml-findings.c',
)
