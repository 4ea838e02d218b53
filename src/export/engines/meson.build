export_sources += files(
  'fh-data.c',
  'fh-export-lua.c',
  'fh-export-phaser.c',
  'fh-layer-losses.c',
  'fh-lua-tileset.c',
  'fh-map-shapes.c',
  'fh-mask-sheet.c',
  'fh-phaser-collision.c',
  'fh-phaser-sheets.c',
  'fh-planes.c',
  'fh-tiled-data.c',
)
