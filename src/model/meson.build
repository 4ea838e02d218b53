model_sources = files(
  'fh-affine.c',
  'fh-attrs.c',
  'fh-cells.c',
  'fh-change.c',
  'fh-document.c',
  'fh-error.c',
  'fh-file-path.c',
  'fh-grid.c',
  'fh-image.c',
  'fh-language.c',
  'fh-layer.c',
  'fh-link.c',
  'fh-map.c',
  'fh-node.c',
  'fh-object-class.c',
  'fh-object.c',
  'fh-placement.c',
  'fh-problems.c',
  'fh-property.c',
  'fh-schema.c',
  'fh-sources.c',
  'fh-tileset.c',
  'fh-validate.c',
  'fh-values.c',
)

# With the catalogues, so that building either program builds what it needs to translate.
model_dep = declare_dependency(
  link_with: static_library(
    'model',
    model_sources,
    catalogues,
    c_args: inlining_args,
    dependencies: [glib, math],
  ),
  include_directories: '.',
  dependencies: [glib, math],
)
