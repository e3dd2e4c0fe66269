app_sources += files(
  'ml-group-tool.c',
  'ml-link-tool.c',
  'ml-place-queue.c',
  'ml-place-tool.c',
  'ml-select-tool.c',
  'ml-sweep-tool.c',
)
