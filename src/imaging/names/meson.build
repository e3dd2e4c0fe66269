# Tesseract is loaded by name when it is first needed, so only its header is used here.
tesseract_version = dependency('tesseract', version: '>= 5').version().split('.')
if host_machine.system() == 'windows'
  tesseract_library = 'libtesseract-@0@.@1@.dll'.format(tesseract_version[0], tesseract_version[1])
elif host_machine.system() == 'darwin'
  tesseract_folder = dependency('tesseract').get_variable('libdir')
  tesseract_library = tesseract_folder / 'libtesseract.@0@.dylib'.format(tesseract_version[0])
else
  tesseract_library = 'libtesseract.so.' + tesseract_version[0]
endif
configure_file(
  output: 'ml-ocr-config.h',
  configuration: {'TESSERACT_LIBRARY': '"@0@"'.format(tesseract_library)},
)

library_sources += files(
  'ml-choices.c',
  'ml-glyphs.c',
  'ml-ink.c',
  'ml-labels.c',
  'ml-lettering.c',
  'ml-line-image.c',
  'ml-label-search.c',
  'ml-names.c',
  'ml-ocr.c',
  'ml-phrases.c',
  'ml-spelling.c',
  'ml-text-lines.c',
)
