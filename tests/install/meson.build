test(
  'install',
  pytest,
  args: pytest_args + [meson.current_source_dir()],
  env: test_env,
  depends: [foothold, foothold_cli, probe, core_libraries.get_shared_lib(), catalogues],
  timeout: 600,
)
