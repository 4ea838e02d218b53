check_sources = files('fh-check.c', 'fh-report.c', 'fh-route.c')

subdir('grid')
subdir('puzzle')
subdir('search')

check_includes = include_directories('.', 'grid', 'puzzle', 'search')

check_dep = declare_dependency(
  link_with: static_library(
    'check',
    check_sources,
    include_directories: check_includes,
    dependencies: [core_dep, glib, math],
  ),
  include_directories: check_includes,
  dependencies: [core_dep, glib, math],
)
