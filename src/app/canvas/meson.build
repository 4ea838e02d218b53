# These need no display.
map_picture_sources = files(
  'fh-backdrop.c',
  'fh-chunk-cache.c',
  'fh-graphics.c',
  'fh-map-picture.c',
  'fh-share-work.c',
  'fh-texture.c',
)

app_sources += map_picture_sources + files(
  'fh-canvas-actions.c',
  'fh-canvas-keys.c',
  'fh-canvas-pointer.c',
  'fh-canvas-view.c',
  'fh-canvas.c',
  'fh-class-pictures.c',
  'fh-direction.c',
  'fh-name-tags.c',
  'fh-overlay-picture.c',
  'fh-scene-picture.c',
)
