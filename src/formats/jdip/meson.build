library_deps += [dependency('libarchive'), dependency('pango')]

library_sources += files(
  'ml-adjacency-reader.c',
  'ml-adjacency-writer.c',
  'ml-drawing-labels.c',
  'ml-drawing-picture.c',
  'ml-drawing-reader.c',
  'ml-drawing-renames.c',
  'ml-drawing-shapes.c',
  'ml-drawing-styles.c',
  'ml-drawing-transform.c',
  'ml-drawing-tree.c',
  'ml-drawing-writer.c',
  'ml-graphic-edits.c',
  'ml-jdip-format.c',
  'ml-jdip-new.c',
  'ml-jdip-reader.c',
  'ml-jdip-to-conquer.c',
  'ml-jdip-writer.c',
  'ml-new-members.c',
  'ml-package-folder.c',
  'ml-package-zip.c',
  'ml-package.c',
  'ml-plugin-text.c',
  'ml-variants-reader.c',
  'ml-variants-writer.c',
)

library_sources += gnome.compile_resources(
  'ml-jdip-templates',
  'templates/jdip.gresource.xml',
  source_dir: 'templates',
  c_name: 'ml_jdip_templates',
)
