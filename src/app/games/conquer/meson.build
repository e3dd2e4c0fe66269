app_sources += files(
  'ml-component-options.c',
  'ml-conditions-inspector.c',
  'ml-conquer-menu.c',
  'ml-conquer-ui.c',
  'ml-continent-inspector.c',
  'ml-goal-inspector.c',
  'ml-income-chart.c',
  'ml-income-page.c',
  'ml-new-dialog.c',
  'ml-picture-choice.c',
  'ml-pictures-inspector.c',
  'ml-position-inspector.c',
  'ml-bulk-edit-panel.c',
  'ml-starts-page.c',
  'ml-structure-panel.c',
  'ml-terrain-generator.c',
  'ml-territories-page.c',
  'ml-territory-inspector.c',
  'ml-territory-orders.c',
  'ml-tiers-panel.c',
)

subdir('rules')
subdir('revise')
subdir('play')
subdir('starts')
subdir('picture')
