app_sources += files(
  'ml-proposal-card.c',
  'ml-proposal-overlay.c',
  'ml-proposal-tool.c',
  'ml-read-panel.c',
  'ml-read-part.c',
  'ml-read-session.c',
  'ml-step-texts.c',
)
