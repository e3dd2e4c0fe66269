benchmark('drop', executable('bench-drop', 'bench-drop.c', dependencies: test_dep), timeout: 120)
executable('bench-circles', 'bench-circles.c', dependencies: library_dep)
benchmark('terrain', executable('bench-terrain', 'bench-terrain.c', dependencies: test_dep), timeout: 120)
benchmark('svg', executable('bench-svg', 'bench-svg.c', dependencies: test_dep))
