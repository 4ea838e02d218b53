# Only foothold-core.h is on the include path of those who use the core.
core_sources = files(
  'internal/fh-actor.c',
  'internal/fh-carry.c',
  'internal/fh-cells.c',
  'internal/fh-eject.c',
  'internal/fh-grid.c',
  'internal/fh-index.c',
  'internal/fh-ladder.c',
  'internal/fh-mask.c',
  'internal/fh-motion.c',
  'internal/fh-movers.c',
  'internal/fh-path.c',
  'internal/fh-patrols.c',
  'internal/fh-placing.c',
  'internal/fh-platformer-moves.c',
  'internal/fh-platformer.c',
  'internal/fh-platforms.c',
  'internal/fh-pose.c',
  'internal/fh-probe.c',
  'internal/fh-puzzle.c',
  'internal/fh-scene.c',
  'internal/fh-settings.c',
  'internal/fh-shoving.c',
  'internal/fh-sort.c',
  'internal/fh-step.c',
  'internal/fh-topdown.c',
  'internal/fh-touch.c',
  'internal/fh-trees.c',
  'internal/fh-validate.c',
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
