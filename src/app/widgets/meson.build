app_sources += files(
  'ml-array-model.c',
  'ml-controls.c',
  'ml-dialogs.c',
  'ml-encoding-dialog.c',
  'ml-field.c',
  'ml-item-model.c',
  'ml-item-picker.c',
  'ml-item-row.c',
  'ml-number-table.c',
  'ml-panel.c',
  'ml-shortcuts.c',
  'ml-source-marks.c',
)
