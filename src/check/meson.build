check_sources = []

subdir('puzzle')

check_includes = include_directories('.', 'puzzle')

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
