app_sources += files(
  'ml-manual-text.c',
  'ml-manual-window.c',
  'ml-manual.c',
  'ml-markdown.c',
)
app_deps += dependency('md4c')

# Before it is installed, the program reads the manual from the source.
to_source = run_command(
  import('python').find_installation(),
  '-c',
  'import os, sys; print(os.path.relpath(*sys.argv[1:]).replace(os.sep, "/"))',
  meson.project_source_root(),
  meson.project_build_root(),
  check: true,
)
source_folder = configuration_data()
source_folder.set_quoted('ML_SOURCE_FOLDER', to_source.stdout().strip())
configure_file(output: 'ml-source-folder.h', configuration: source_folder)
