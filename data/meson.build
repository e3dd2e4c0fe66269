install_data(application_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')
compiled_schemas = gnome.compile_schemas(depend_files: application_id + '.gschema.xml')
gnome.post_install(glib_compile_schemas: true)

subdir('presets')

data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml', c_name: 'ml_data')
