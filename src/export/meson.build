export_sources = files(
  'c/fh-c-collision.c',
  'c/fh-c-records.c',
  'c/fh-c-table.c',
  'c/fh-c-world.c',
  'c/fh-export-c.c',
  'fh-atlas.c',
  'fh-convex.c',
  'fh-export-collision.c',
  'fh-export-csv.c',
  'fh-export-images.c',
  'fh-export-losses.c',
  'fh-export-physics.c',
  'fh-export-progress.c',
  'fh-export-properties.c',
  'fh-export-sheets.c',
  'fh-export-start.c',
  'fh-export-table.c',
  'fh-export-tiled.c',
  'fh-export.c',
  'fh-flat-layers.c',
  'fh-namer.c',
  'godot/fh-godot-grid.c',
  'godot/fh-godot-layers.c',
  'godot/fh-godot-metadata.c',
  'godot/fh-godot-objects.c',
  'godot/fh-godot-pictures.c',
  'godot/fh-godot-project.c',
  'godot/fh-godot-scene.c',
  'godot/fh-godot-text.c',
  'godot/fh-godot-tiles.c',
  'godot/fh-godot3.c',
  'godot/fh-godot4.c',
)

subdir('engines')

# All but fh_painter(), and so without the drawing libraries.
unpainted_export_dep = declare_dependency(
  link_with: static_library(
    'export',
    export_sources,
    dependencies: [formats_dep, render_dep, play_dep, edit_dep, json_c],
  ),
  include_directories: '.',
  dependencies: [formats_dep, play_dep],
)

painting_library = static_library(
  'painting',
  'painting/fh-cairo-painter.c',
  'painting/fh-linked-painter.c',
  dependencies: [unpainted_export_dep, render_dep],
)

export_dep = declare_dependency(
  link_with: painting_library,
  dependencies: [unpainted_export_dep, render_dep],
)
