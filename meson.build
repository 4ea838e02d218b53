project(
  'foothold',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c17', 'warning_level=2', 'buildtype=release'],
)

cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

app_id = 'dev.foothold.Foothold'

add_project_arguments(
  cc.get_supported_arguments(
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wformat=2',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wpointer-arith',
    '-Wfloat-conversion',
    '-Wimplicit-fallthrough',
    # Callbacks have their signatures set by GLib and GTK.
    '-Wno-unused-parameter',
  ),
  '-D_GNU_SOURCE',
  '-DFH_VERSION="@0@"'.format(meson.project_version()),
  '-DFH_APP_ID="@0@"'.format(app_id),
  '-DFH_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DGETTEXT_PACKAGE="foothold"',
  '-DG_LOG_DOMAIN="foothold"',
  # Debian 12's versions are the oldest that we support; newer calls must not creep in.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)

# For the libraries whose small functions run once a cell or attribute. Without it, code that is
# built to be position-independent inlines no public function.
inlining_args = get_option('debug') ? [] : cc.get_supported_arguments('-fno-semantic-interposition')

math = cc.find_library('m', required: false)
glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio = dependency('gio-2.0', include_type: 'system')
libxml = dependency('libxml-2.0', include_type: 'system')
json_c = dependency('json-c', include_type: 'system')
deflate = dependency('libdeflate', include_type: 'system')
zstd = dependency('libzstd', include_type: 'system')
pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
cairo = dependency('cairo', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
# Only gamepads need it.
manette = dependency('manette-0.2', include_type: 'system', required: false)

subdir('po')
subdir('data')
subdir('src')
if get_option('tests')
  subdir('tests')
endif
