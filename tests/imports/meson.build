test(
  'imports',
  executable(
    'test-imports',
    'json-maps.c',
    'test-json-edits.c',
    'test-json-read.c',
    'test-json-text.c',
    'test-project.c',
    'test-sokoban.c',
    dependencies: [test_support, formats_dep, edit_dep, json_c],
  ),
  env: test_env,
  protocol: 'tap',
  timeout: 300,
)

foreach name : ['json', 'ldtk', 'sokoban']
  test(
    'imports-' + name,
    pytest,
    args: pytest_args + files('test_@0@.py'.format(name)),
    env: test_env,
    depends: foothold_cli,
    timeout: 600,
  )
endforeach
