app_sources += files(
  'ml-border-inspector.c',
  'ml-choice.c',
  'ml-coast-inspector.c',
  'ml-fault-banner.c',
  'ml-graphics-panel.c',
  'ml-jdip-part.c',
  'ml-plugin-pages.c',
  'ml-plugin-panel.c',
  'ml-power-inspector.c',
  'ml-power-table.c',
  'ml-province-inspector.c',
  'ml-setup-panel.c',
  'ml-start-page.c',
  'ml-start-pieces.c',
  'ml-variant-choice.c',
  'ml-variant-chooser.c',
  'ml-variant-inspector.c',
)

app_sources += gnome.compile_resources(
  'jdip-resources',
  meson.project_source_root() / 'ui/jdip/jdip.gresource.xml',
  source_dir: meson.project_source_root() / 'ui/jdip',
  c_name: 'ml_jdip_ui',
)
