
unit_tests += files('test-hex.c', 'test-starts.c', 'test-start-modules.c')
unit_tests += files('test-terrain-maps.c', 'test-terrain-world.c')
