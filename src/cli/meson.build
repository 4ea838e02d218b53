foothold_cli = executable(
  'foothold-cli',
  'fh-check-output.c',
  'fh-command-check.c',
  'fh-command-export.c',
  'fh-command-info.c',
  'fh-command-play.c',
  'fh-command-render.c',
  'fh-command.c',
  'main.c',
  dependencies: [formats_dep, render_dep, play_dep, review_dep, export_dep, json_c],
  install: true,
)

# Meson builds a program beside its sources; this makes it runnable as build/foothold-cli.
run_command('ln', '-sfn', 'src/cli/foothold-cli', meson.project_build_root() / 'foothold-cli', check: true)
