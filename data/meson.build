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

install_data('foothold.thumbnailer', install_dir: datadir / 'thumbnailers')
install_data(
  'completion/foothold-cli.bash',
  rename: 'foothold-cli',
  install_dir: datadir / 'bash-completion/completions',
)
install_man('man/foothold.1', 'man/foothold-cli.1')

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'mime/packages',
)

# Each is a program, and the arguments with which it must succeed.
checks = {
  'starter-art': ['python3', ['-B', files('art/generate.py'), '--check', meson.current_source_dir()]],
  'desktop-file': ['desktop-file-validate', [desktop_file]],
  'metainfo': ['appstreamcli', ['validate', '--no-net', metainfo_file]],
  'mime-types': ['sh', [files('check-mime.sh'), mime_file]],
}
foreach name, check : checks
  test(name, find_program(check[0], required: false, disabler: true), args: check[1], timeout: 120)
endforeach
