play_sources = files(
  'fh-arcs.c',
  'fh-bake.c',
  'fh-builder.c',
  'fh-camera.c',
  'fh-cast.c',
  'fh-chunk-grid.c',
  'fh-collider.c',
  'fh-inputs.c',
  'fh-issue.c',
  'fh-level.c',
  'fh-part.c',
  'fh-records.c',
  'fh-roles.c',
  'fh-session.c',
  'fh-setup.c',
  'fh-shape-table.c',
  'fh-stamps.c',
  'fh-survey.c',
)

play_dep = declare_dependency(
  link_with: static_library('play', play_sources, dependencies: [core_dep, model_dep]),
  include_directories: '.',
  dependencies: [core_dep, model_dep],
)
