render_sources = files(
  'fh-draw-cells.c',
  'fh-draw-layers.c',
  'fh-draw-object.c',
  'fh-draw-text.c',
  'fh-draw-tile.c',
  'fh-object-index.c',
  'fh-pixels.c',
  'fh-png.c',
  'fh-render-bounds.c',
  'fh-renderer.c',
  'fh-sprite.c',
  'fh-target.c',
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
