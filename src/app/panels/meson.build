if not (is_variable('edit_dep') and import('fs').exists('../fh-editor.c'))
  subdir_done()
endif

app_sources += files(
  'fh-layer-drag.c',
  'fh-layer-list.c',
  'fh-layer-row.c',
  'fh-layer-tree.c',
  'fh-panel-parts.c',
)

app_sources += gnome.compile_resources(
  'panels-resources',
  meson.project_source_root() / 'ui/panels/panels.gresource.xml',
  source_dir: meson.project_source_root() / 'ui/panels',
  c_name: 'fh_panels',
)
