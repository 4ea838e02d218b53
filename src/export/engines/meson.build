export_sources += files()
