app_sources += files(
  'ml-problem-model.c',
  'ml-problem-monitor.c',
  'ml-problem-row.c',
  'ml-problems-panel.c',
)
