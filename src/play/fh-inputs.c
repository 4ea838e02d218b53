#include "fh-inputs.h"

#include <glib/gi18n.h>
#include <string.h>

/* In the order of their bits. */
static const char *const key_names[] = {"left", "right", "up", "down", "jump", "dash"};

FhInputs *fh_inputs_new(void)
{
    FhInputs *inputs = g_new0(FhInputs, 1);
    inputs->stretches = g_array_new(FALSE, FALSE, sizeof(FhStretch));
    return inputs;
}

void fh_inputs_free(FhInputs *inputs)
{
    if (!inputs)
        return;
    g_array_unref(inputs->stretches);
    g_free(inputs);
}

void fh_inputs_add(FhInputs *inputs, FhInput keys, guint32 ticks)
{
    GArray *stretches = inputs->stretches;
    inputs->ticks += ticks;
    if (stretches->len && g_array_index(stretches, FhStretch, stretches->len - 1).keys == keys)
        g_array_index(stretches, FhStretch, stretches->len - 1).ticks += ticks;
    else if (ticks)
        g_array_append_val(stretches, ((FhStretch){ticks, keys}));
}

typedef struct {
    FhInputs *inputs;
    const char *path;
    guint line;
    gboolean begun;
} Reader;

static gboolean read_start(Reader *reader, char **words, guint count, GError **error)
{
    gint64 x, y;
    if (reader->begun)
        return fh_fail(error, FH_ERROR_BAD_INPUT, reader->path, reader->line,
                       _("“start” comes too late; make it the first line"));
    if (count != 3 ||
        !g_ascii_string_to_signed(words[1], 10, -FH_MAX_COORDINATE, FH_MAX_COORDINATE, &x, NULL) ||
        !g_ascii_string_to_signed(words[2], 10, -FH_MAX_COORDINATE, FH_MAX_COORDINATE, &y, NULL))
        return fh_fail(error, FH_ERROR_BAD_INPUT, reader->path, reader->line,
                       _("“start” needs two whole numbers of pixels within %d of zero, as in "
                         "“start 32 128”"),
                       FH_MAX_COORDINATE);
    reader->inputs->has_start = TRUE;
    reader->inputs->start = (FhVec){(int32_t)x, (int32_t)y};
    return TRUE;
}

static int find_key(const char *word)
{
    for (guint key = 0; key < G_N_ELEMENTS(key_names); key++)
        if (g_ascii_strcasecmp(word, key_names[key]) == 0)
            return (int)key;
    return -1;
}

static gboolean read_stretch(Reader *reader, char **words, guint count, GError **error)
{
    guint64 ticks;
    if (strspn(words[0], "0123456789") != strlen(words[0]))
        return fh_fail(error, FH_ERROR_BAD_INPUT, reader->path, reader->line,
                       _("“%.40s” is not a count of ticks; write a whole number and then the keys, "
                         "as in “12 right+jump”"),
                       words[0]);
    if (!g_ascii_string_to_unsigned(words[0], 10, 0, FH_MAX_INPUT_TICKS - reader->inputs->ticks,
                                    &ticks, NULL))
        return fh_fail(error, FH_ERROR_TOO_LARGE, reader->path, reader->line,
                       _("the inputs last too long; keep them within %u ticks"),
                       FH_MAX_INPUT_TICKS);
    if (count < 2)
        return fh_fail(error, FH_ERROR_BAD_INPUT, reader->path, reader->line,
                       _("no keys follow the count; write “-” for none"));
    FhInput keys = 0;
    /* Word processors turn a lone hyphen into a dash. */
    gboolean none = count == 2 && (g_str_equal(words[1], "-") || g_str_equal(words[1], "–") ||
                                   g_str_equal(words[1], "—") || g_str_equal(words[1], "−"));
    for (guint i = 1; i < count && !none; i++) {
        int key = find_key(words[i]);
        if (key < 0)
            return fh_fail(error, FH_ERROR_BAD_INPUT, reader->path, reader->line,
                           _("there is no key “%.40s”; use left, right, up, down, jump and dash, "
                             "joined by “+”, or “-” for none"),
                           words[i]);
        keys |= 1U << key;
    }
    fh_inputs_add(reader->inputs, keys, (guint32)ticks);
    return TRUE;
}

static gboolean read_line(Reader *reader, const char *text, gsize length, GError **error)
{
    g_autofree char *line = g_utf8_make_valid(text, (gssize)length);
    line[strcspn(line, "#")] = '\0';
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    gboolean in_word = FALSE;
    for (char *at = line, *next; *at; at = next) {
        gunichar letter = g_utf8_get_char(at);
        gboolean gap = letter == '+' || letter == 0xfeff || g_unichar_isspace(letter);
        next = g_utf8_next_char(at);
        if (gap)
            *at = '\0';
        else if (!in_word)
            g_ptr_array_add(words, at);
        in_word = !gap;
    }
    if (!words->len)
        return TRUE;
    gboolean fine = g_ascii_strcasecmp(words->pdata[0], "start") == 0
                        ? read_start(reader, (char **)words->pdata, words->len, error)
                        : read_stretch(reader, (char **)words->pdata, words->len, error);
    reader->begun = TRUE;
    return fine;
}

FhInputs *fh_inputs_parse(GBytes *text, const char *path, GError **error)
{
    gsize size;
    const char *data = g_bytes_get_data(text, &size);
    if (size && memchr(data, '\0', size)) {
        fh_fail(error, FH_ERROR_BAD_INPUT, path, 1,
                _("this is not plain text; save the inputs as UTF-8"));
        return NULL;
    }
    g_autoptr(FhInputs) inputs = fh_inputs_new();
    Reader reader = {inputs, path, 1, FALSE};
    for (gsize from = 0, to; from < size; from = to + 1, reader.line++) {
        for (to = from; to < size && data[to] != '\n' && data[to] != '\r';)
            to++;
        if (!read_line(&reader, data + from, to - from, error))
            return NULL;
        to += to + 1 < size && data[to] == '\r' && data[to + 1] == '\n';
    }
    return g_steal_pointer(&inputs);
}

char *fh_inputs_text(const FhInputs *inputs)
{
    GString *text = g_string_new(NULL);
    if (inputs->has_start)
        g_string_append_printf(text, "start %d %d\n", inputs->start.x, inputs->start.y);
    for (guint i = 0; i < inputs->stretches->len; i++) {
        FhStretch stretch = g_array_index(inputs->stretches, FhStretch, i);
        g_string_append_printf(text, "%u", stretch.ticks);
        for (guint key = 0; key < G_N_ELEMENTS(key_names); key++)
            if (stretch.keys & 1U << key)
                g_string_append_printf(text, "%c%s", stretch.keys & ((1U << key) - 1) ? '+' : ' ',
                                       key_names[key]);
        g_string_append(text, stretch.keys ? "\n" : " -\n");
    }
    return g_string_free(text, FALSE);
}

void fh_trace_append_row(GString *trace, guint32 tick, FhVec place, FhEvents events)
{
    char numbers[48];
    g_string_append_len(trace, numbers,
                        g_snprintf(numbers, sizeof numbers, "%u,%d,%d,", tick, place.x, place.y));
    events &= FH_EVENT_TRACED;
    for (FhEvents event = 1; event <= events; event <<= 1)
        if (events & event)
            g_string_append_printf(trace, "%s%s", events & (event - 1) ? "+" : "",
                                   fh_event_name(event));
    g_string_append_c(trace, '\n');
}
