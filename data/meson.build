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
install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')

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
