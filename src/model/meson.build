library_sources += files(
  'ml-board-edits.c',
  'ml-board.c',
  'ml-describe.c',
  'ml-edit.c',
  'ml-history.c',
  'ml-item.c',
  'ml-leftovers.c',
  'ml-map.c',
  'ml-markers.c',
  'ml-note.c',
  'ml-references.c',
  'ml-referrers.c',
  'ml-regions.c',
  'ml-source.c',
  'ml-value.c',
)

subdir('hex')
subdir('jdip')
