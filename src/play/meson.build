play_sources = files(
  'fh-roles.c',
)

play_dep = declare_dependency(
  link_with: static_library('play', play_sources, dependencies: [core_dep, model_dep]),
  include_directories: '.',
  dependencies: [core_dep, model_dep],
)
