library_sources += files(
  'ml-first-draft.c',
  'ml-proposal-edits.c',
  'ml-proposals.c',
)
