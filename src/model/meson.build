model_sources = files(
  'fh-error.c',
)

model_dep = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: [glib, math]),
  include_directories: '.',
  dependencies: [glib, math],
)
