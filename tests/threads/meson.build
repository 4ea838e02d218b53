# For run.sh, which has a build of its own.
executable('planted-races', 'planted-races.c', dependencies: gio)
