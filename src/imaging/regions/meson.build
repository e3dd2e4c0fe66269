library_sources += files(
  'ml-border-evidence.c',
  'ml-border-guess.c',
  'ml-border-review.c',
  'ml-borders.c',
  'ml-line-tracer.c',
  'ml-partition-corrections.c',
  'ml-partition-growth.c',
  'ml-partition-patches.c',
  'ml-partition-sea.c',
  'ml-partition.c',
  'ml-region-edits.c',
)
