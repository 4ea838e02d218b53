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

# Under another suffix, or GIO would take it for one of its modules.
faulty_disk = shared_module(
  'faulty-disk',
  'faulty-disk.c',
  name_prefix: '',
  name_suffix: 'preload',
  dependencies: dependency('dl'),
  override_options: ['b_sanitize=none'],
)

test(
  'window',
  pytest,
  args: pytest_args + [meson.current_source_dir()],
  env: test_env,
  depends: [foothold, foothold_cli, probe, faulty_disk, app_schemas],
  timeout: 1200,
  priority: 10,
)

window_benchmarks = {
  'window': 'bench_frames.py',
  'window-start': 'bench_start.py',
  'window-jobs': 'bench_jobs.py',
  'wide-window': 'bench_wide.py',
  'recovery': 'bench_recovery.py',
}
foreach name, script : window_benchmarks
  benchmark(
    name,
    python,
    args: files(script),
    env: bench_env,
    depends: [foothold, foothold_cli, probe, app_schemas],
    timeout: 900,
  )
endforeach
