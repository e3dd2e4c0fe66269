library_deps += dependency('libxml-2.0')

library_sources += files(
  'ml-xml-document.c',
  'ml-xml-draft.c',
  'ml-xml-encoding.c',
  'ml-xml-errors.c',
  'ml-xml-parser.c',
  'ml-xml-printer.c',
)
