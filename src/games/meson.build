library_sources += files('ml-games.c')

subdir('conquer')
subdir('risk')
subdir('jdip')
subdir('battleland')
