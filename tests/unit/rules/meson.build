unit_tests += files('test-figures.c')
