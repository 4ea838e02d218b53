test(
  'play',
  executable(
    'test-play',
    files(
      'levels.c',
      'test-arcs.c',
      'test-builder.c',
      'test-inputs.c',
      'test-level.c',
      'test-roles.c',
      'test-session.c',
      'test-setup.c',
    ),
    dependencies: [test_support, play_dep, formats_dep, edit_dep],
  ),
  env: test_env,
  protocol: 'tap',
  timeout: 300,
)

if manette.found()
  test(
    'gamepads',
    executable(
      'test-gamepads',
      files('../../src/app/preview/fh-gamepads.c', 'test-gamepads.c'),
      c_args: '-DFH_HAVE_MANETTE',
      include_directories: app_includes,
      dependencies: [test_support, play_dep, manette, dependency('gobject-2.0')],
    ),
    env: test_env,
    protocol: 'tap',
  )
endif

test(
  'play-cli',
  pytest,
  args: pytest_args + files('test_play.py'),
  env: test_env,
  depends: foothold_cli,
  timeout: 600,
)

benchmark(
  'level',
  executable('bench-level', 'bench-level.c', dependencies: [play_dep, formats_dep, edit_dep]),
  timeout: 300,
)
