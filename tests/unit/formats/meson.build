
unit_tests += files('test-import.c')
