#include "fh-inputs.h"
#include "fh-test.h"

#include <string.h>

static FhInputs *parse(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return fh_inputs_parse(bytes, "run", error);
}

FH_TEST(inputs_are_read_as_people_type_them)
{
    static const char *const texts[] = {
        "start 8 -16\n30 right\n12 right+jump\n20 -\n",
        "\xef\xbb\xbf# caf\xe9\r\n\r\n START\t8  -16\r\n30 Right # go\r\n12 jump + right\r\n20 –",
        "start 8 -16\r10 right\r020\xc2\xa0right\r0 dash\r12 right jump\r20 -  \r\r",
    };
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(FhInputs) inputs = parse(texts[i], NULL);
        g_autofree char *written = fh_inputs_text(inputs);
        g_assert_cmpstr(written, ==, texts[0]);
        g_assert_cmpuint(inputs->ticks, ==, 62);
    }
}

FH_TEST(a_bad_line_is_named)
{
    static const char *const cases[][2] = {
        {"1 -\r\n\r\n2 rihgt", "run:3: there is no key “rihgt”"},
        {"right 30", "run:1: “right” is not a count"},
        {"-3 left", "run:1: “-3” is not a count"},
        {"1.5 left", "run:1: “1.5” is not a count"},
        {"30", "run:1: no keys follow"},
        {"3 left+-", "run:1: there is no key “-”"},
        {"1 -\nstart 1 2", "run:2: “start” comes too late"},
        {"start 1", "run:1: “start” needs two"},
        {"600000000 -\n600000000 -", "run:2: the inputs last too long"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(parse(cases[i][0], &error));
        if (!g_str_has_prefix(error->message, cases[i][1]))
            g_assert_cmpstr(error->message, ==, cases[i][1]);
    }
}

FH_TEST(a_trace_row_joins_its_events)
{
    g_autoptr(GString) trace = g_string_new(NULL);
    fh_trace_append_row(trace, 0, (FhVec){32, -8}, FH_EVENT_STEP);
    fh_trace_append_row(trace, 7, (FhVec){1, 2}, FH_EVENT_EXIT | FH_EVENT_LAND | FH_EVENT_KEY);
    g_assert_cmpstr(trace->str, ==, "0,32,-8,\n7,1,2,land+key+exit\n");
}
