app_deps += export_dep
app_sources += files(
  'fh-export-choice.c',
  'fh-export-form.c',
  'fh-exporting.c',
)
