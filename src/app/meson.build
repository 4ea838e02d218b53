app_folders = ['window', 'canvas', 'panels', 'tilesets', 'preview', 'checker', 'exporting']
app_includes = include_directories('.', app_folders)

# Each folder appends its sources and any library that only it uses. Its resources are in ui/.
app_deps = [adwaita, manette, math, icons_dep, formats_dep, edit_dep, render_dep, play_dep]
app_sources = files(
  'fh-application.c',
  'fh-dialogs.c',
  'fh-editor.c',
  'fh-file-watch.c',
  'fh-key-sieve.c',
  'fh-recovery-folder.c',
  'fh-recovery.c',
  'fh-settings.c',
  'fh-snapshot.c',
  'main.c',
)
foreach folder : app_folders
  subdir(folder)
  ui_folder = meson.project_source_root() / 'ui' / folder
  app_sources += gnome.compile_resources(
    folder + '-resources',
    ui_folder / folder + '.gresource.xml',
    source_dir: ui_folder,
    c_name: 'fh_' + folder,
  )
endforeach

app_schemas = gnome.compile_schemas(
  build_by_default: true,
  depend_files: files(app_id + '.gschema.xml'),
)
install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0/schemas')
gnome.post_install(glib_compile_schemas: true)

foothold = executable(
  'foothold',
  app_sources,
  c_pch: 'precompiled/fh-toolkit.h',
  include_directories: [app_includes, 'precompiled'], # the latter for clang-tidy
  dependencies: app_deps,
  link_depends: app_schemas,
  export_dynamic: true, # for the window tests' probe
  install: true,
)

# Meson builds a program beside its sources; this makes it runnable as build/foothold.
run_command('ln', '-sfn', 'src/app/foothold', meson.project_build_root() / 'foothold', check: true)
