module_dir = get_option('prefix') / get_option('libdir') / 'foothold'

# It holds no second copy of the libraries under it: the program exports those.
headers_only = []
foreach used : [export_dep, review_dep]
  headers_only += used.partial_dependency(includes: true, compile_args: true)
endforeach
drawing_module = shared_module(
  'foothold-drawing',
  'fh-drawing.c',
  '../review/fh-reach-drawing.c',
  objects: [
    render_library.extract_all_objects(recursive: false),
    painting_library.extract_objects('painting/fh-cairo-painter.c'),
  ],
  dependencies: [headers_only, drawing_libraries, math],
  link_args: '-Wl,-Bsymbolic',
  name_prefix: '',
  install: true,
  install_dir: module_dir,
)

foothold_cli = executable(
  'foothold-cli',
  'fh-check-output.c',
  'fh-command-check.c',
  'fh-command-export.c',
  'fh-command-info.c',
  'fh-command-play.c',
  'fh-command-render.c',
  'fh-command.c',
  'fh-drawing-module.c',
  'fh-map-facts.c',
  'fh-meter.c',
  'main.c',
  c_args: [
    '-DFH_PROGRAM_DIR="@0@"'.format(get_option('prefix') / get_option('bindir')),
    '-DFH_MODULE_DIR="@0@"'.format(module_dir),
    '-DFH_MODULE_NAME="foothold-drawing.so"',
  ],
  dependencies: [
    # Whole, for the parts of them that only the module calls.
    model_dep.as_link_whole(),
    check_dep.as_link_whole(),
    review_dep,
    unpainted_export_dep,
    json_c,
    dependency('gmodule-2.0', include_type: 'system'),
  ],
  export_dynamic: true,
  link_depends: drawing_module,
  install: true,
)

# Meson builds a program beside its sources; this makes it runnable as build/foothold-cli.
run_command('ln', '-sfn', 'src/cli/foothold-cli', meson.project_build_root() / 'foothold-cli', check: true)
