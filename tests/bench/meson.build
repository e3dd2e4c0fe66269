benchmark('drop', executable('bench-drop', 'bench-drop.c', dependencies: test_dep), timeout: 120)
