if not (is_variable('edit_dep') and import('fs').exists('../fh-editor.c'))
  subdir_done()
endif

app_sources += files(
  'fh-palette.c',
  'fh-tile-grid-draw.c',
  'fh-tile-grid-input.c',
  'fh-tile-grid.c',
)

app_sources += gnome.compile_resources(
  'tilesets-resources',
  meson.project_source_root() / 'ui/tilesets/tilesets.gresource.xml',
  source_dir: meson.project_source_root() / 'ui/tilesets',
  c_name: 'fh_tilesets',
)
