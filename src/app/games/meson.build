app_sources += files('ml-game-uis.c')

foreach game : ['conquer', 'jdip', 'battleland']
  subdir(game)
  app_sources += gnome.compile_resources(
    game + '-resources',
    meson.project_source_root() / 'ui/games' / game / 'ui.gresource.xml',
    source_dir: meson.project_source_root() / 'ui/games' / game,
    c_name: 'ml_' + game + '_templates_ui',
  )
endforeach
