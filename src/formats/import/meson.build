formats_sources += files(
  'fh-imported-map.c',
  'fh-ldtk-background.c',
  'fh-ldtk-entities.c',
  'fh-ldtk-int-grid.c',
  'fh-ldtk-level.c',
  'fh-ldtk-pictures.c',
  'fh-ldtk-tiles.c',
  'fh-ldtk-tilesets.c',
  'fh-ldtk.c',
  'fh-sokoban.c',
  'fh-xsb-board.c',
  'fh-xsb.c',
)
