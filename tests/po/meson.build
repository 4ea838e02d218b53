test(
  'po',
  pytest,
  args: pytest_args + [meson.current_source_dir()],
  env: test_env,
  depends: [foothold_cli, catalogues],
  timeout: 300,
)
