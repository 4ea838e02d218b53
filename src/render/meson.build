render_sources = files(
  'fh-pixels.c',
)

render_dep = declare_dependency(
  link_with: static_library(
    'render',
    render_sources,
    dependencies: [model_dep, cairo, pangocairo, pixbuf, deflate, dependency('zlib')],
  ),
  include_directories: '.',
  dependencies: [model_dep, cairo],
)
