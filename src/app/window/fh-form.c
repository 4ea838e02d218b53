#include "fh-form.h"

#include "fh-dialogs.h"
#include "fh-direction.h"

#include <glib/gi18n.h>

struct FhForm {
    GtkBuilder *builder;
    FhFormAccepted accepted;
    gpointer data;
};

FhForm *fh_form_new(const char *file)
{
    g_autofree char *path = g_strconcat("/dev/foothold/Foothold/ui/", file, NULL);
    FhForm *form = g_new0(FhForm, 1);
    form->builder = gtk_builder_new_from_resource(path);
    return form;
}

static void on_answer(GtkWidget *parent, int answer, gpointer data)
{
    g_autofree FhForm *form = data;
    if (answer == 1)
        form->accepted(parent, form, form->data);
    g_object_unref(form->builder);
}

static void prepare_numbers(GtkBuilder *builder)
{
    g_autoptr(GSList) objects = gtk_builder_get_objects(builder);
    for (GSList *object = objects; object; object = object->next) {
        if (!GTK_IS_SPIN_BUTTON(object->data))
            continue;
        GtkEditable *text = gtk_editable_get_delegate(object->data);
        /* Enter in a number accepts the form, as it does in a plain entry. */
        gtk_text_set_activates_default(GTK_TEXT(text), TRUE);
        fh_keep_left_to_right(GTK_WIDGET(text));
    }
}

void fh_form_ask(FhForm *form, GtkWidget *parent, const char *heading, const char *accept,
                 FhFormAccepted accepted, gpointer data)
{
    form->accepted = accepted;
    form->data = data;
    prepare_numbers(form->builder);
    FhQuestion question = {
        .heading = heading,
        .extra = GTK_WIDGET(gtk_builder_get_object(form->builder, "form")),
        .answers = {{_("_Cancel"), FH_ANSWER_PLAIN}, {accept, FH_ANSWER_SUGGESTED}}};
    fh_ask(parent, &question, on_answer, form);
}

int fh_form_get(FhForm *form, const char *id)
{
    GObject *field = gtk_builder_get_object(form->builder, id);
    if (GTK_IS_CHECK_BUTTON(field))
        return gtk_check_button_get_active(GTK_CHECK_BUTTON(field));
    if (GTK_IS_DROP_DOWN(field))
        return (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(field));
    gtk_spin_button_update(GTK_SPIN_BUTTON(field));
    return gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(field));
}

void fh_form_set(FhForm *form, const char *id, int value)
{
    GObject *field = gtk_builder_get_object(form->builder, id);
    if (GTK_IS_CHECK_BUTTON(field))
        gtk_check_button_set_active(GTK_CHECK_BUTTON(field), value);
    else if (GTK_IS_DROP_DOWN(field))
        gtk_drop_down_set_selected(GTK_DROP_DOWN(field), value);
    else
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(field), value);
}
