app_sources += files(
  'ml-clipboard-actions.c',
  'ml-dependents-panel.c',
  'ml-redraw-button.c',
  'ml-revise-part.c',
  'ml-split-tool.c',
)
