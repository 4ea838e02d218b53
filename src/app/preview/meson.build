app_sources += files(
  'fh-actors.c',
  'fh-gamepads.c',
  'fh-play-actions.c',
  'fh-play-drawing.c',
  'fh-play-input.c',
  'fh-play-overlay.c',
  'fh-play-view.c',
  'fh-player.c',
  'fh-preview.c',
  'fh-role-list.c',
  'fh-scenery.c',
  'fh-setting-edits.c',
  'fh-setting-row.c',
  'fh-track.c',
  'fh-trail.c',
  'fh-tuning.c',
)

if manette.found()
  app_deps += declare_dependency(compile_args: '-DFH_HAVE_MANETTE')
endif
