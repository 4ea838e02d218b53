test(
  'check',
  executable('test-check', 'test-puzzle.c', dependencies: [test_support, check_dep]),
  env: test_env,
  protocol: 'tap',
  timeout: 300,
)
