library_sources += files('ml-fit-pictures.c')
