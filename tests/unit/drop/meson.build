unit_tests += files(
  'test-enumeration.c',
  'test-income.c',
  'test-odds.c',
)
