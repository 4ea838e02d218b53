check_test_tools = declare_dependency(
  link_with: static_library(
    'check-test-tools',
    files('levels.c', 'uniform-search.c'),
    include_directories: '../core',
    dependencies: [core_test_tools, check_dep],
  ),
  include_directories: '../core',
  dependencies: [core_test_tools, check_dep],
)

test(
  'check',
  executable(
    'test-check',
    files('checking.c', 'test-mechanics.c', 'test-puzzle.c', 'test-report.c'),
    dependencies: [test_support, check_test_tools],
  ),
  env: test_env,
  protocol: 'tap',
  timeout: 300,
)

test(
  'check-command',
  pytest,
  args: pytest_args + files('test_command.py'),
  env: test_env,
  depends: foothold_cli,
  timeout: 600,
)

bench_check = executable('bench-check', 'bench-check.c', dependencies: check_test_tools)
foreach name : ['speed', 'length', 'cancelling', 'agreement']
  benchmark('check-' + name, bench_check, args: name, timeout: 900)
endforeach
benchmark(
  'check-games',
  python,
  args: files('bench_games.py'),
  env: bench_env,
  depends: foothold_cli,
  timeout: 600,
)
