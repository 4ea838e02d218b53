pytest = find_program('pytest-3', 'pytest', required: false, disabler: true)
# The system's own, which has the modules that its packages install.
python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)
pytest_args = ['-v', '-rs', '-p', 'no:cacheprovider', '--rootdir', meson.current_source_dir()]

places = {
  'FOOTHOLD_BUILD': meson.project_build_root(),
  'FOOTHOLD_SOURCE': meson.project_source_root(),
  'PYTHONPATH': meson.current_source_dir() / 'support',
  # GTK's file chooser aborts on the settings of an older GTK.
  'GSETTINGS_SCHEMA_DIR': gtk.get_variable('prefix') / 'share/glib-2.0/schemas',
  # Versions of librsvg draw edges differently, so references need the one that we load.
  'RSVG_CONVERT': gtk.get_variable('prefix') / 'bin/rsvg-convert',
  'PYTHONDONTWRITEBYTECODE': '1',
  # Tests expect English, whatever the developer speaks.
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
}
bench_env = environment(places)
test_env = environment(
  places + {
    'G_SLICE': 'always-malloc',
    'SANITIZERS': get_option('b_sanitize'),
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + (meson.current_source_dir() / 'support/leaks.supp'),
  },
)

test_support = declare_dependency(
  link_whole: static_library('test-support', 'support/fh-test.c', dependencies: glib),
  include_directories: 'support',
  dependencies: glib,
)

subdir('core')
subdir('model')
subdir('formats')
subdir('imports')
subdir('edit')
subdir('render')
subdir('play')
subdir('check')
subdir('check/grid')
subdir('export')
subdir('cli')
subdir('po')
subdir('window')
subdir('threads')
subdir('install')
subdir('bench')
subdir('fuzz')
