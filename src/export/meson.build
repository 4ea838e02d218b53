export_sources = files(
  'fh-atlas.c',
  'fh-convex.c',
  'fh-export-collision.c',
  'fh-export-images.c',
  'fh-export-losses.c',
  'fh-export-physics.c',
  'fh-export-png.c',
  'fh-export-properties.c',
  'fh-export-table.c',
  'fh-export-tiled.c',
  'fh-export.c',
  'fh-flat-layers.c',
  'fh-namer.c',
)

subdir('engines')

export_dep = declare_dependency(
  link_with: static_library(
    'export',
    export_sources,
    dependencies: [formats_dep, render_dep, play_dep, json_c],
  ),
  include_directories: '.',
  dependencies: [formats_dep, render_dep, play_dep],
)
