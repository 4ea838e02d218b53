test(
  'model',
  executable(
    'test-model',
    'test-cells.c',
    'test-geometry.c',
    'test-map.c',
    'test-node.c',
    'test-values.c',
    dependencies: [test_support, model_dep],
  ),
  env: test_env,
  protocol: 'tap',
  timeout: 300,
)
