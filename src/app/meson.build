app_folders = ['window', 'canvas', 'panels', 'tilesets', 'preview', 'checker', 'exporting']

# Each folder appends its sources and resources, and any library that only it uses.
app_sources = []
app_deps = [gtk, adwaita, manette, math]
foreach library : ['core', 'model', 'formats', 'edit', 'render', 'play', 'check', 'export']
  app_deps += get_variable(library + '_dep', [])
endforeach
foreach folder : app_folders
  subdir(folder)
endforeach

app_sources += files(
  'fh-dialogs.c',
  'main.c',
)
if import('fs').exists('fh-editor.c')
  app_sources += files('fh-editor.c')
endif

foothold = executable(
  'foothold',
  app_sources,
  include_directories: ['.'] + app_folders,
  dependencies: app_deps,
  install: true,
)

# Meson builds a program beside its sources; this makes it runnable as build/foothold.
run_command('ln', '-sfn', 'src/app/foothold', meson.project_build_root() / 'foothold', check: true)
