if not (is_variable('edit_dep') and import('fs').exists('../fh-editor.c'))
  subdir_done()
endif

app_sources += files(
  'fh-attribute-access.c',
  'fh-attribute-table.c',
  'fh-attributes.c',
  'fh-field-row.c',
  'fh-field.c',
  'fh-inspector-edits.c',
  'fh-inspector.c',
  'fh-layer-drag.c',
  'fh-layer-list.c',
  'fh-layer-row.c',
  'fh-layer-tree.c',
  'fh-lineage.c',
  'fh-minimap.c',
  'fh-object-palette.c',
  'fh-overview.c',
  'fh-panel-parts.c',
  'fh-picked-controls.c',
  'fh-property-edits.c',
  'fh-property-fields.c',
  'fh-property-form.c',
  'fh-property-values.c',
  'fh-subject.c',
  'fh-template-list.c',
  'fh-typed-controls.c',
)

app_sources += gnome.compile_resources(
  'panels-resources',
  meson.project_source_root() / 'ui/panels/panels.gresource.xml',
  source_dir: meson.project_source_root() / 'ui/panels',
  c_name: 'fh_panels',
)
