
unit_tests += files('test-import.c')
unit_tests += files('test-text.c')
unit_tests += files('test-jdip.c')
unit_tests += files('test-conquer-round-trip.c')
unit_tests += files('test-drafts.c')
unit_tests += files('test-name-list.c')
unit_tests += files('test-transforms.c')
