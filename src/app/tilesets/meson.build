app_sources += files(
  'fh-collision-page.c',
  'fh-palette-actions.c',
  'fh-palette-files.c',
  'fh-palette.c',
  'fh-role-bar.c',
  'fh-role-marks.c',
  'fh-sheet-dialog.c',
  'fh-sheet-guess.c',
  'fh-sheet-view.c',
  'fh-stamp-slots.c',
  'fh-terrain-chooser.c',
  'fh-tile-grid-brush.c',
  'fh-tile-grid-draw.c',
  'fh-tile-grid-input.c',
  'fh-tile-grid-marks.c',
  'fh-tile-grid.c',
  'fh-tile-parts.c',
  'fh-tileset-editor.c',
)

app_sources += gnome.compile_resources(
  'tilesets-resources',
  meson.project_source_root() / 'ui/tilesets/tilesets.gresource.xml',
  source_dir: meson.project_source_root() / 'ui/tilesets',
  c_name: 'fh_tilesets',
)
