check_sources += files()
