unit_tests += files('test-circles.c', 'test-decoding.c', 'test-regions.c')
