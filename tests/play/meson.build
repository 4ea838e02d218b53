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
