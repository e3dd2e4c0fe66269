unit_tests += files('test-edits.c')
