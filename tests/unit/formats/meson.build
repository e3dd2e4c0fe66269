
unit_tests += files('test-import.c')
unit_tests += files('test-text.c')
unit_tests += files('test-jdip.c')
