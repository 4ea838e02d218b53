# update.sh keeps the template and the catalogues current.
catalogues = i18n.gettext('foothold', preset: 'glib')[0]
