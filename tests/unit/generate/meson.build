
unit_tests += files('test-hex.c', 'test-starts.c', 'test-start-modules.c')
