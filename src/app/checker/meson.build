app_deps += review_dep
app_sources += files(
  'fh-check-badge.c',
  'fh-check-overlay.c',
  'fh-checker.c',
  'fh-finding-row.c',
)

app_sources += gnome.compile_resources(
  'checker-resources',
  meson.project_source_root() / 'ui/checker/checker.gresource.xml',
  source_dir: meson.project_source_root() / 'ui/checker',
  c_name: 'fh_checker',
)
