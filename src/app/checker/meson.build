app_deps += review_dep
app_sources += files(
  'fh-check-badge.c',
  'fh-check-overlay.c',
  'fh-checker.c',
  'fh-finding-row.c',
)
