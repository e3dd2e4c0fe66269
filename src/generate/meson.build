# Each generator has a folder of its own.
subdir('grid')
subdir('artwork')
subdir('hex')
subdir('starts')
subdir('terrain')

library_sources += [files('ml-script.c'), presets]
