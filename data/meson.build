# Linked whole, because nothing refers to the code by which a resource registers itself.
levels = gnome.compile_resources('levels-resource', 'levels.gresource.xml', c_name: 'fh_levels')
data_dep = declare_dependency(
  link_whole: static_library('data', levels, dependencies: gio),
  dependencies: gio,
)

icons = gnome.compile_resources(
  'icons-resource',
  'icons/icons.gresource.xml',
  source_dir: 'icons',
  c_name: 'fh_icons',
)
icons_dep = declare_dependency(
  link_whole: static_library('icons', icons, dependencies: gio),
  dependencies: gio,
)

datadir = get_option('datadir')
install_subdir('icons/hicolor', install_dir: datadir / 'icons')

# By its whole path, because file managers run it without the user's PATH.
configure_file(
  input: 'thumbnailer.template',
  output: 'foothold.thumbnailer',
  configuration: {'program': get_option('prefix') / get_option('bindir') / 'foothold-cli'},
  install_dir: datadir / 'thumbnailers',
)

# The build writes the export formats' names into each shell's completion.
format_names = []
foreach line : import('fs').read('../src/export/fh-export-table.h').split('\n')
  if line.startswith('EXPORTER(')
    format_names += line.split('(')[1].split(',')[0]
  endif
endforeach
foreach file : [
  ['foothold-cli.bash', 'foothold-cli', 'bash-completion/completions'],
  ['_foothold-cli', '_foothold-cli', 'zsh/site-functions'],
  ['foothold-cli.fish', 'foothold-cli.fish', 'fish/vendor_completions.d'],
]
  completion = configure_file(
    input: 'completion' / file[0],
    output: file[0],
    configuration: {'formats': ' '.join(format_names)},
  )
  install_data(completion, rename: file[1], install_dir: datadir / file[2])
endforeach
install_man('man/foothold.1', 'man/foothold-cli.1')

# Unlike i18n.merge_file(), these are made again when a catalogue changes.
foreach file : [
  ['--desktop', '.desktop.in', '.desktop', 'applications'],
  ['--xml', '.metainfo.xml.in', '.metainfo.xml', 'metainfo'],
  ['--xml', '.mime.xml.in', '.xml', 'mime/packages'],
]
  custom_target(
    input: app_id + file[1],
    output: app_id + file[2],
    command: ['msgfmt', file[0], '-d', '@SOURCE_ROOT@/po', '--template', '@INPUT@', '-o', '@OUTPUT@'],
    depends: catalogues,
    install: true,
    install_dir: datadir / file[3],
  )
endforeach

gnome.post_install(
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)

test(
  'starter-art',
  find_program('python3', required: false, disabler: true),
  args: ['-B', files('art/generate.py'), '--check', meson.current_source_dir()],
  timeout: 120,
)
