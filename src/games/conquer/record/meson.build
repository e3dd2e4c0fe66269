library_sources += files(
  'ml-log-words.c',
  'ml-log.c',
  'ml-move-picker.c',
  'ml-picker-words.c',
  'ml-record-looks.c',
  'ml-record.c',
)
