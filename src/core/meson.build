core_sources = files(
  'fh-actor.c',
  'fh-carry.c',
  'fh-cells.c',
  'fh-eject.c',
  'fh-grid.c',
  'fh-index.c',
  'fh-ladder.c',
  'fh-mask.c',
  'fh-motion.c',
  'fh-movers.c',
  'fh-path.c',
  'fh-patrols.c',
  'fh-placing.c',
  'fh-platformer-moves.c',
  'fh-platformer.c',
  'fh-platforms.c',
  'fh-pose.c',
  'fh-probe.c',
  'fh-puzzle.c',
  'fh-scene.c',
  'fh-settings.c',
  'fh-sort.c',
  'fh-step.c',
  'fh-topdown.c',
  'fh-touch.c',
  'fh-trees.c',
  'fh-validate.c',
)

core_libraries = both_libraries(
  'foothold-core',
  core_sources,
  c_args: cc.get_supported_arguments('-Wpedantic', '-fno-semantic-interposition'),
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
  install_tag: 'core',
)

core_dep = declare_dependency(link_with: core_libraries.get_static_lib(), include_directories: '.')

install_data('foothold-core.h', install_dir: get_option('includedir'), install_tag: 'core')

# Meson's pkgconfig module cannot tag its file, and `meson install --tags core` must include it.
configure_file(
  input: 'foothold-core.pc.in',
  output: 'foothold-core.pc',
  configuration: {
    'prefix': get_option('prefix'),
    'libdir': '${prefix}' / get_option('libdir'),
    'includedir': '${prefix}' / get_option('includedir'),
    'version': meson.project_version(),
  },
  install_dir: get_option('libdir') / 'pkgconfig',
  install_tag: 'core',
)
