library_sources += files(
  'ml-xml-document.c',
  'ml-xml-encoding.c',
  'ml-xml-errors.c',
  'ml-xml-parser.c',
  'ml-xml-printer.c',
  'ml-xml-writer.c',
)
