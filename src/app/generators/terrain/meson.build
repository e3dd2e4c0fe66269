app_sources += files('ml-terrain-generator.c')
