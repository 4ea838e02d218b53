i18n.gettext('foothold', preset: 'glib', args: ['--add-comments=Translators'])
