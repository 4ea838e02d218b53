/* A question whose fields come from a GtkBuilder file, in which their box has the id "form". */
#pragma once

#include <gtk/gtk.h>

typedef struct FhForm FhForm;

/* Called only if the user accepts. The form is freed afterwards in any case. */
typedef void (*FhFormAccepted)(GtkWidget *parent, FhForm *form, gpointer data);

FhForm *fh_form_new(const char *file);
void fh_form_ask(FhForm *form, GtkWidget *parent, const char *heading, const char *accept,
                 FhFormAccepted accepted, gpointer data);

/* The value of a spin button, a check button or a drop-down. */
int fh_form_get(FhForm *form, const char *id);
void fh_form_set(FhForm *form, const char *id, int value);
