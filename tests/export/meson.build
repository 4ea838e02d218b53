test(
  'export',
  executable(
    'test-export',
    'test-convex.c',
    'test-namer.c',
    'test-progress.c',
    link_args: '-Wl,--wrap=fh_progress_add',
    dependencies: [test_support, export_dep],
  ),
  env: test_env,
  protocol: 'tap',
  timeout: 300,
)

# test_c.py links this with each world that it exports.
static_library('play-exported', 'play-exported.c', dependencies: core_dep)

foreach name : ['c', 'command', 'csv', 'every_format', 'godot3', 'godot4', 'start']
  test(
    'export-' + name.replace('_', '-'),
    pytest,
    args: pytest_args + files('test_@0@.py'.format(name)),
    env: test_env,
    depends: foothold_cli,
    timeout: 600,
  )
endforeach

subdir('engines')
