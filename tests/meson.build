pytest = find_program('pytest-3', 'pytest', required: false, disabler: true)
pytest_args = ['-v', '-rs', '-p', 'no:cacheprovider', '--rootdir', meson.current_source_dir()]

test_env = environment(
  {
    'FOOTHOLD_BUILD': meson.project_build_root(),
    'FOOTHOLD_SOURCE': meson.project_source_root(),
    'PYTHONPATH': meson.current_source_dir() / 'support',
    'PYTHONDONTWRITEBYTECODE': '1',
    'G_SLICE': 'always-malloc',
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
subdir('export')
subdir('cli')
subdir('window')
subdir('bench')
