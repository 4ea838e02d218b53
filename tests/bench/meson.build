benchmark(
  'against-tiled',
  python,
  args: files('against_tiled.py'),
  env: bench_env,
  depends: foothold_cli,
  timeout: 1800,
)
