foreach name, script : {'against-tiled': 'against_tiled.py', 'wide-cli': 'wide_cli.py'}
  benchmark(name, python, args: files(script), env: bench_env, depends: foothold_cli, timeout: 1800)
endforeach
