library_sources += files('ml-script.c')
library_sources += presets

subdir('hex')
subdir('starts')
subdir('terrain')
