formats_sources = files(
  'fh-file.c',
  'fh-journal.c',
  'fh-output.c',
  'fh-sink.c',
  'fh-staged-file.c',
)

subdir('json')
subdir('import')

formats_includes = include_directories('.', 'json', 'import')

formats_dep = declare_dependency(
  link_with: static_library(
    'formats',
    formats_sources,
    include_directories: formats_includes,
    dependencies: [model_dep, gio, libxml, json_c, deflate, zstd, pixbuf],
  ),
  include_directories: formats_includes,
  dependencies: [model_dep, gio],
)
