subdir('man')
subdir('presets')

if not get_option('editor')
  subdir_done()
endif

data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml', c_name: 'ml_data')

install_data(application_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')
compiled_schemas = gnome.compile_schemas(depend_files: application_id + '.gschema.xml')

foreach size, suffix : {'scalable': '.svg', 'symbolic': '-symbolic.svg'}
  install_data(
    'icons' / size / 'apps' / application_id + suffix,
    install_dir: datadir / 'icons' / 'hicolor' / size / 'apps',
  )
endforeach

# Each is: template, installed name, syntax, folder.
foreach file : [
  ['.desktop.in', '.desktop', 'desktop', 'applications'],
  ['.metainfo.xml.in', '.metainfo.xml', 'xml', 'metainfo'],
  ['.mime.xml.in', '.xml', 'xml', 'mime' / 'packages'],
]
  i18n.merge_file(
    input: application_id + file[0],
    output: application_id + file[1],
    type: file[2],
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: datadir / file[3],
  )
endforeach

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
