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

gnome.post_install(glib_compile_schemas: true)

# The rest is for desktops that follow freedesktop.org.
if host_machine.system() in ['windows', 'darwin']
  subdir_done()
endif

# Software centres fetch screenshots from the web, so they are listed only where there is an address.
is_published = get_option('source_url') != ''
metainfo = configure_file(
  input: application_id + '.metainfo.xml.in',
  output: '@PLAINNAME@',
  configuration: {
    'SOURCE_URL': get_option('source_url'),
    'IF_PUBLISHED': is_published ? '' : '<!--',
    'END_IF': is_published ? '' : '-->',
  },
)

# Each is: template, installed ending, syntax, folder.
foreach file : [
  [application_id + '.desktop.in', '.desktop', 'desktop', 'applications'],
  [application_id + '.dolphin.desktop.in', '.dolphin.desktop', 'desktop', 'kio' / 'servicemenus'],
  [metainfo, '.metainfo.xml', 'xml', 'metainfo'],
  [application_id + '.mime.xml.in', '.xml', 'xml', 'mime' / 'packages'],
]
  i18n.merge_file(
    input: file[0],
    output: application_id + file[1],
    type: file[2],
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: datadir / file[3],
  )
endforeach

# A bundle has no caches to refresh, and need not have the tools.
gnome.post_install(
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
