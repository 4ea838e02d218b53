formats_sources = files(
  'fh-attachments.c',
  'fh-cell-codec.c',
  'fh-cell-decode.c',
  'fh-cell-encode.c',
  'fh-deflate-survey.c',
  'fh-deflate-window.c',
  'fh-file.c',
  'fh-format-table.c',
  'fh-format.c',
  'fh-image-size.c',
  'fh-journal.c',
  'fh-open.c',
  'fh-output.c',
  'fh-packing.c',
  'fh-progress.c',
  'fh-save.c',
  'fh-sink.c',
  'fh-staged-file.c',
  'tmx/fh-cell-patch.c',
  'tmx/fh-data-reader.c',
  'tmx/fh-data-writer.c',
  'tmx/fh-markup.c',
  'tmx/fh-pack-ahead.c',
  'tmx/fh-spelling.c',
  'tmx/fh-tmx-read.c',
  'tmx/fh-tmx-write.c',
  'tmx/fh-xml-decode.c',
  'tmx/fh-xml-error.c',
  'tmx/fh-xml-parser.c',
  'tmx/fh-xml-writer.c',
)

subdir('json')
subdir('import')

formats_includes = include_directories('.', 'tmx', 'json', 'import')

formats_dep = declare_dependency(
  link_with: static_library(
    'formats',
    formats_sources,
    c_args: inlining_args,
    include_directories: formats_includes,
    dependencies: [model_dep, gio, libxml, json_c, deflate, zstd, pixbuf],
  ),
  include_directories: formats_includes,
  dependencies: [model_dep, data_dep, gio],
)
