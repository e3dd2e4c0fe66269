library_sources += files('ml-convert.c')
