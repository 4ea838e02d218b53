review_dep = declare_dependency(
  link_with: static_library(
    'review',
    'fh-findings.c',
    'fh-mistakes.c',
    'fh-reach-drawing.c',
    dependencies: [play_dep, check_dep, cairo],
  ),
  include_directories: '.',
  dependencies: [play_dep, check_dep, cairo],
)
