# faults.c stands between the library and these calls.
wrapped_calls = '-Wl,--wrap=write,--wrap=fsync,--wrap=linkat,--wrap=rename'

test(
  'formats',
  executable(
    'test-formats',
    files(
      'faults.c',
      'maps.c',
      'test-bad-input.c',
      'test-cell-codec.c',
      'test-cell-layout.c',
      'test-conversion.c',
      'test-image-size.c',
      'test-output.c',
      'test-progress.c',
      'test-random.c',
      'test-save.c',
      'test-spelling.c',
    ),
    dependencies: [test_support, formats_dep, pixbuf],
    link_args: wrapped_calls,
  ),
  env: test_env,
  protocol: 'tap',
  timeout: 300,
)

foreach name : ['corpus', 'variations', 'safety']
  test(
    'formats-' + name,
    pytest,
    args: pytest_args + files('test_@0@.py'.format(name)),
    env: test_env,
    depends: foothold_cli,
    timeout: 600,
  )
endforeach
