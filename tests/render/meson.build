test(
  'render',
  executable(
    'test-render',
    'scratch-map.c',
    'test-changes.c',
    'test-drawing.c',
    'test-png.c',
    dependencies: [test_support, formats_dep, render_dep],
  ),
  env: test_env,
  protocol: 'tap',
  timeout: 300,
)

foreach name : ['corpus_pictures', 'made_up_pictures', 'render_command']
  test(
    name.replace('_', '-'),
    pytest,
    args: pytest_args + files('test_' + name + '.py'),
    env: test_env,
    depends: foothold_cli,
    timeout: 600,
  )
endforeach
