test(
  'check-grid',
  executable(
    'test-check-grid',
    'test-grid.c',
    '../../core/game.c',
    include_directories: '../../core',
    dependencies: [test_support, check_dep],
  ),
  env: test_env,
  protocol: 'tap',
  timeout: 300,
)

test(
  'check-picture',
  pytest,
  args: pytest_args + files('test_reach_picture.py'),
  env: test_env,
  depends: foothold_cli,
  timeout: 600,
)

benchmark(
  'sokoban',
  python,
  args: files('bench_sokoban.py'),
  env: bench_env,
  depends: foothold_cli,
  timeout: 1800,
)
