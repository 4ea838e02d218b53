fuzz_deps = [formats_dep, render_dep, play_dep]
fuzz_target = static_library('fuzz-target', 'fuzz-readers.c', 'mutate.c', dependencies: fuzz_deps)

# run.sh sets up a build in which this is true.
if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  executable(
    'fuzz-readers',
    objects: fuzz_target.extract_all_objects(recursive: false),
    link_args: '-fsanitize=fuzzer',
    dependencies: fuzz_deps,
  )
endif
