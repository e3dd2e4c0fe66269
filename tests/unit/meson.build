# One program each.
unit_tests = files(
  'base/test-job.c',
  'base/test-name-list.c',
  'base/test-names.c',
  'checks/test-checks.c',
  'checks/test-fixes.c',
  'games/conquer/test-advice.c',
  'games/conquer/test-collections.c',
  'games/conquer/test-comparison.c',
  'games/conquer/test-conquer-round-trip.c',
  'games/conquer/test-enumeration.c',
  'games/conquer/test-figures.c',
  'games/conquer/test-income-limits.c',
  'games/conquer/test-income.c',
  'games/conquer/test-odds.c',
  'games/conquer/test-revise.c',
  'games/conquer/test-reading.c',
  'games/conquer/test-rules.c',
  'games/conquer/test-transforms.c',
  'games/jdip/test-jdip.c',
  'games/jdip/test-shapes.c',
  'games/risk/test-import.c',
  'generate/test-hex.c',
  'generate/test-start-modules.c',
  'generate/test-starts.c',
  'generate/test-terrain-maps.c',
  'generate/test-terrain-world.c',
  'imaging/test-circles.c',
  'imaging/test-decoding.c',
  'imaging/test-labels.c',
  'imaging/test-regions.c',
  'io/test-autosave.c',
  'io/test-repairs.c',
  'io/test-sidecar.c',
  'io/test-text.c',
  'model/test-edits.c',
  'render/test-scene.c',
)

foreach source : unit_tests
  name = import('fs').stem(source)
  test(name, executable(name, source, dependencies: test_dep), protocol: 'tap', timeout: 120)
endforeach
