check_sources += files(
  'fh-board.c',
  'fh-deadlocks.c',
  'fh-matching.c',
  'fh-positions.c',
  'fh-puzzle.c',
)
