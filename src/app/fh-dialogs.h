/* File choosers, questions and the colour button: the widgets that newer GTK deprecates, behind
 * calls that will outlive them.
 *
 * `parent` is any widget in the window. It is kept alive until the callback, which is called
 * exactly once, later, even if the user cancels. All text is plain, never markup. */
#pragma once

#include "fh-values.h"

#include <gtk/gtk.h>

/* The folder of `path` for the user to read, with "~" for home; "" for NULL. */
char *fh_display_folder(const char *path);

/* `path` is absolute, or NULL if the user cancelled. */
typedef void (*FhPathChosen)(GtkWidget *parent, const char *path, gpointer data);

typedef struct {
    const char *title;
    const char *extensions; /* "tmx tsx"; NULL for every image that can be read */
} FhFileKind;

/* Any field may be NULL. */
typedef struct {
    const char *title;
    const char *folder;      /* where it starts */
    const char *name;        /* suggested, when saving */
    const FhFileKind *kinds; /* ends with a NULL title; the first is selected */
} FhFileRequest;

void fh_choose_file_to_open(GtkWidget *parent, const FhFileRequest *request, FhPathChosen chosen,
                            gpointer data);
void fh_choose_file_to_save(GtkWidget *parent, const FhFileRequest *request, FhPathChosen chosen,
                            gpointer data);

/* `paths` ends with NULL, and is empty if the user cancelled. */
typedef void (*FhPathsChosen)(GtkWidget *parent, const char *const *paths, gpointer data);
void fh_choose_files_to_open(GtkWidget *parent, const FhFileRequest *request, FhPathsChosen chosen,
                             gpointer data);

typedef enum {
    FH_ANSWER_PLAIN,
    FH_ANSWER_SUGGESTED, /* also what Enter gives */
    FH_ANSWER_DESTRUCTIVE,
} FhAnswerStyle;

typedef struct {
    const char *label; /* with a mnemonic: "_Save" */
    FhAnswerStyle style;
} FhAnswer;

enum {
    FH_MAX_ANSWERS = 3
};

typedef struct {
    const char *heading;
    const char *body; /* may be NULL */
    GtkWidget *extra; /* shown below the body, and alive during the callback; may be NULL */
    FhAnswer answers[FH_MAX_ANSWERS]; /* the first is also what Escape gives */
    gboolean comes_unasked; /* so a click that was meant for something else must destroy nothing */
} FhQuestion;

/* `answer` is a place in the question's answers. */
typedef void (*FhAnswered)(GtkWidget *parent, int answer, gpointer data);

/* `answered` may be NULL. Returns the dialog: closing it gives the first answer. */
GtkWindow *fh_ask(GtkWidget *parent, const FhQuestion *question, FhAnswered answered,
                  gpointer data);

/* Says what went wrong, with a button to close it. */
void fh_show_error(GtkWidget *parent, const char *heading, const char *body);

typedef void (*FhColorChosen)(FhColor color, gpointer data);

/* `name` is its accessible name and its dialog's title. `chosen` is called only for the user's
 * own choices, not for fh_color_button_set(). */
GtkWidget *fh_color_button_new(const char *name, gboolean with_alpha, FhColorChosen chosen,
                               gpointer data);
void fh_color_button_set(GtkWidget *button, FhColor color);
FhColor fh_color_button_get(GtkWidget *button);

void fh_show_about(GtkWidget *parent);
