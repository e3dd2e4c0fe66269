# Each generator has a folder of its own.
subdir('grid')
subdir('artwork')
