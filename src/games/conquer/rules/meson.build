library_sources += files(
  'ml-combinations.c',
  'ml-folding.c',
  'ml-helpers.c',
  'ml-rule-edits.c',
  'ml-rule-plan.c',
  'ml-rule-trouble.c',
  'ml-rule-upkeep.c',
)
