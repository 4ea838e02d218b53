app_deps += export_dep
app_sources += files(
  'fh-export-choice.c',
  'fh-export-form.c',
  'fh-exporting.c',
)

app_sources += gnome.compile_resources(
  'exporting-resources',
  meson.project_source_root() / 'ui/exporting/exporting.gresource.xml',
  source_dir: meson.project_source_root() / 'ui/exporting',
  c_name: 'fh_exporting',
)
