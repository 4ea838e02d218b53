test(
  'cli',
  pytest,
  args: pytest_args + files('test_drawing_module.py', 'test_progress.py', 'test_usage.py'),
  env: test_env,
  depends: foothold_cli,
  timeout: 600,
)
