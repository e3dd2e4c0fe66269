# Each folder adds its programs, one source file each, to this list.
unit_tests = []

subdir('model')
subdir('imaging')
subdir('rules')
subdir('drop')
subdir('formats')
subdir('generate')

foreach source : unit_tests
  name = import('fs').stem(source)
  test(name, executable(name, source, dependencies: test_dep), protocol: 'tap', timeout: 120)
endforeach
