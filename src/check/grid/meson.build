check_sources += files('fh-floor-plan.c', 'fh-grid-check.c', 'fh-grid-proof.c', 'fh-grid-search.c')
