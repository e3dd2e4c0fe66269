app_sources += files(
  'ml-canvas-input.c',
  'ml-canvas-menu.c',
  'ml-canvas-pen.c',
  'ml-canvas-typing.c',
  'ml-canvas-viewport.c',
  'ml-canvas.c',
  'ml-highlights.c',
  'ml-name-entry.c',
  'ml-stage.c',
  'ml-status-bar.c',
  'ml-tiles.c',
  'ml-viewport.c',
)
