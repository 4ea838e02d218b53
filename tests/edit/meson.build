edit_test_deps = [test_support, edit_dep, formats_dep, pixbuf]

test(
  'edit',
  executable(
    'test-edit',
    files(
      'desk.c',
      'test-grid.c',
      'test-layers.c',
      'test-objects.c',
      'test-painting.c',
      'test-random.c',
      'test-selection.c',
      'test-stamp-shelf.c',
      'test-terrain.c',
      'test-tile-shapes.c',
      'test-tilesets.c',
    ),
    dependencies: edit_test_deps,
  ),
  env: test_env,
  protocol: 'tap',
  timeout: 300,
)

benchmark(
  'editing',
  executable('bench-editing', files('bench-editing.c', 'desk.c'), dependencies: edit_test_deps),
  env: test_env,
  protocol: 'tap',
  verbose: true,
  timeout: 300,
)
