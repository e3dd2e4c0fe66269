library_sources += files(
  'ml-border-review.c',
  'ml-borders.c',
  'ml-corrections.c',
  'ml-evidence.c',
  'ml-line-tracer.c',
  'ml-region-division.c',
  'ml-region-draft.c',
  'ml-region-edits.c',
  'ml-partition-growth.c',
  'ml-partition-patches.c',
  'ml-partition-sea.c',
  'ml-partition.c',
)
