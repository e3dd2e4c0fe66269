unit_tests += files('test-circles.c', 'test-regions.c')
