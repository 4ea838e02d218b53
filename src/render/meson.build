render_sources = files(
  'fh-draw-cells.c',
  'fh-draw-layers.c',
  'fh-draw-object.c',
  'fh-draw-text.c',
  'fh-draw-tile.c',
  'fh-image-body.c',
  'fh-figures.c',
  'fh-object-index.c',
  'fh-pixels.c',
  'fh-png.c',
  'fh-render-bounds.c',
  'fh-renderer.c',
  'fh-sprite.c',
  'fh-target.c',
)

drawing_libraries = [cairo, pangocairo, pixbuf, deflate, dependency('zlib')]
render_library = static_library('render', render_sources, dependencies: [model_dep, drawing_libraries])

render_dep = declare_dependency(
  link_with: render_library,
  include_directories: '.',
  dependencies: [model_dep, cairo],
)
