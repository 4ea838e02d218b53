# A GIO module, so that the program under test is the one that users run.
probe = shared_module(
  'probe',
  'probe.c',
  'probe-answers.c',
  'probe-timing.c',
  include_directories: app_includes,
  dependencies: [
    adwaita,
    dependency('x11'),
    json_c,
    edit_dep.partial_dependency(includes: true),
    play_dep.partial_dependency(includes: true),
  ],
)

test(
  'window',
  pytest,
  args: pytest_args + [meson.current_source_dir()],
  env: test_env,
  depends: [foothold, foothold_cli, probe, app_schemas],
  timeout: 900,
  priority: 10,
)

foreach name, script : {'window': 'bench_frames.py'}
  benchmark(
    name,
    python,
    args: files(script),
    env: bench_env,
    depends: [foothold, foothold_cli, probe, app_schemas],
    timeout: 900,
  )
endforeach
