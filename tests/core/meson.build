core_test_tools = declare_dependency(
  link_with: static_library(
    'core-test-tools',
    files('game.c', 'pixel-mover.c', 'random-game.c', 'trials.c'),
    dependencies: core_dep,
  ),
  dependencies: core_dep,
)

core_tests = files(
  'test-entities.c',
  'test-faults.c',
  'test-grid.c',
  'test-masks.c',
  'test-platformer.c',
  'test-properties.c',
  'test-settings.c',
  'test-state.c',
  'test-topdown.c',
)

test(
  'core',
  executable('test-core', core_tests, dependencies: [test_support, core_test_tools]),
  env: test_env,
  protocol: 'tap',
  timeout: 300,
)

# The test builds this itself with each compiler, and compares them all with this build.
recorded_run = executable('recorded-run', 'recorded-run.c', dependencies: core_test_tools)
core_example = executable('core-example', '../../docs/examples/game.c', dependencies: core_dep)

test(
  'core-product',
  pytest,
  args: pytest_args + files('test_product.py'),
  env: test_env,
  depends: [recorded_run, core_example, core_libraries.get_shared_lib()],
  timeout: 600,
)

benchmark('core', executable('bench-core', 'bench-core.c', dependencies: core_test_tools), timeout: 300)
benchmark(
  'core-long-run',
  executable('long-run', 'long-run.c', dependencies: core_test_tools),
  suite: 'long',
  timeout: 3600,
)
