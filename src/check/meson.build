check_sources = files('fh-report.c', 'fh-route.c')

subdir('grid')
subdir('puzzle')

check_includes = include_directories('.', 'grid', 'puzzle')

check_dep = declare_dependency(
  link_with: static_library(
    'check',
    check_sources,
    include_directories: check_includes,
    dependencies: [core_dep, glib],
  ),
  include_directories: check_includes,
  dependencies: [core_dep, glib],
)
