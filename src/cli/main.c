#include "fh-command.h"
#include "fh-language.h"
#include "fh-memory.h"
#include "fh-output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

static const FhCommand *const commands[] = {
    &fh_command_info, &fh_command_export, &fh_command_render, &fh_command_play, &fh_command_check,
};

/* In a terminal. */
static int columns_of(const char *text)
{
    int columns = 0;
    for (; *text; text = g_utf8_next_char(text))
        columns += g_unichar_iswide(g_utf8_get_char(text)) ? 2 : 1;
    return columns;
}

static char *usage(void)
{
    GString *text = g_string_new(_("Usage: foothold-cli COMMAND [OPTION…]"));
    g_string_append(text, "\n\n");
    int widest = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        widest = MAX(widest, columns_of(_(commands[i]->arguments)));
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        const char *arguments = _(commands[i]->arguments);
        g_string_append_printf(text, "  %-7s %s%*s  %s\n", commands[i]->name, arguments,
                               widest - columns_of(arguments), "", _(commands[i]->summary));
    }
    g_string_append_printf(text, "\n%s\n", _("“foothold-cli COMMAND --help” lists its options."));
    return g_string_free(text, FALSE);
}

static FhExit run(const FhCommand *command, char **arguments)
{
    g_auto(GStrv) files = NULL;
    g_auto(GStrv) overrides = NULL;
    int level = G_MININT;
    const GOptionEntry common[] = {
        {"level", 0, 0, G_OPTION_ARG_INT, &level,
         N_("Which level of a file that holds several, from 1"), "N"},
        {"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &overrides,
         N_("Override a setting for this run"), N_("KEY=VALUE")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, command->arguments},
        G_OPTION_ENTRY_NULL,
    };
    g_autofree char *name = g_strconcat("foothold-cli ", command->name, NULL);
    g_set_prgname(name);
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, _(command->summary));
    if (command->options)
        g_option_context_add_main_entries(context, command->options, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, common, GETTEXT_PACKAGE);

    g_autoptr(GError) error = NULL;
    g_auto(GStrv) words = g_strdupv(arguments);
    if (!g_option_context_parse_strv(context, &words, &error))
        return fh_command_misused(command, "%s", error->message);
    guint count = files ? g_strv_length(files) : 0;
    if (count < command->min_files || count > command->max_files)
        return fh_command_misused(command, _("the arguments must be %s"), _(command->arguments));
    if (level != G_MININT && level < 1)
        return fh_command_misused(command, _("--level counts from 1"));

    g_strfreev(fh_output_finish_interrupted());
    return command->run(&(FhInvocation){files, count, MAX(level, 0), overrides});
}

static FhExit dispatch(char **arguments)
{
    const char *word = arguments[0] ? arguments[0] : "";
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(word, commands[i]->name))
            return run(commands[i], arguments);
    }
    if (g_str_equal(word, "--version")) {
        puts("foothold-cli " FH_VERSION);
        return FH_EXIT_FINE;
    }

    g_autofree char *text = usage();
    if (g_str_equal(word, "--help") || g_str_equal(word, "-h") || g_str_equal(word, "help")) {
        fputs(text, stdout);
        return FH_EXIT_FINE;
    }
    if (*word)
        fprintf(stderr, _("foothold-cli: there is no command “%s”\n"), word);
    fputs(text, stderr);
    return FH_EXIT_BAD_INPUT;
}

/* Maps' names are UTF-8 and are printed as they are, also where the locale is "C". */
static void print_output(const char *text)
{
    fh_meter_hide();
    fputs(text, stdout);
}

static void print_error(const char *text)
{
    fh_meter_hide();
    fputs(text, stderr);
}

int main(int argc, char **argv)
{
    fh_language_init();
    fh_memory_spare_addresses();
    fh_memory_exit_when_out("foothold-cli", FH_EXIT_BAD_INPUT);
    g_set_print_handler(print_output);
    g_set_printerr_handler(print_error);

    FhExit status = dispatch(argv + 1);
    fh_meter_hide();
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, _("foothold-cli: the results could not be written: %s\n"),
                g_strerror(errno));
        return FH_EXIT_BAD_INPUT;
    }
    return (int)status;
}
