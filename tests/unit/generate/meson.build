
unit_tests += files('test-hex.c')
