library_sources += files('ml-battleland-checks.c')
