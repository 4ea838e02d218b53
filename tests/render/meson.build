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

canvas_includes = include_directories('../../src/app', '../../src/app/canvas', '../../src/edit')

test(
  'chunk-cache',
  executable(
    'test-chunk-cache',
    'test-chunk-cache.c',
    map_picture_sources,
    include_directories: canvas_includes,
    dependencies: [test_support, render_dep, gtk],
  ),
  env: test_env,
  protocol: 'tap',
  timeout: 300,
)

benchmark(
  'canvas',
  executable(
    'bench-canvas',
    'bench-canvas.c',
    map_picture_sources,
    include_directories: canvas_includes,
    dependencies: [formats_dep, render_dep, gtk],
    build_by_default: false,
  ),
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
