unit_tests += files('test-checks.c', 'test-names.c')
unit_tests += files('test-figures.c')
unit_tests += files('test-collections.c')
unit_tests += files('test-fixes.c')
