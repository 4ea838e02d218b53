#include "fh-json-text.h"
#include "fh-json-writer.h"
#include "json-maps.h"

#include <json.h>
#include <math.h>

static FhJsonText *parse(const char *text, gsize size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, size);

    return fh_json_text_new("a.json", bytes, NULL);
}

FH_TEST(bad_syntax_is_named_with_its_line)
{
    static const char *const cases[][2] = {
        {"", "1: the file ends too soon"},
        {"{\n'a':[1,\n2", "3: the file ends too soon"},
        {"[1]", "1: this is not a JSON object"},
        {"{\r\n'a':1,\r\n}", "3: a name in double quotes"},
        {"{\n// note\n}", "2: a name in double quotes"},
        {"{'a':[1,]}", "1: a JSON value should be here"},
        {"{'a':NaN}", "1: a JSON value should be here"},
        {"{'a':1\n'b':2}", "2: a comma or a closing bracket"},
        {"{'a':01}", "1: a comma or a closing bracket"},
        {"{'a' 1}", "1: a colon is missing"},
        {"{'a':'b\n}", "1: a string is not closed"},
        {"{'a':'c:\\maps'}", "1: a string has a stray backslash"},
        {"{'a':'\\u0000'}", "1: a string holds a null character"},
        {"{\n'a':'caf\xe9'}", "2: this text is not UTF-8"},
        {"{}\n{}", "2: there is more after"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused("map.tmj", cases[i][0], cases[i][1]);
}

FH_TEST(deep_nesting_is_refused)
{
    g_autofree char *brackets = g_strnfill(100000, '[');
    g_autofree char *text = g_strconcat("{'a':", brackets, NULL);

    assert_refused("map.tmj", text, "1: values are nested more than");
}

static void assert_same(FhJson ours, json_object *theirs)
{
    g_autofree char *text = fh_json_string(ours);
    gsize index = 0;

    if (fh_json_kind(ours) == FH_JSON_STRING)
        g_assert_cmpstr(text, ==, json_object_get_string(theirs));
    else if (fh_json_kind(ours) == FH_JSON_NUMBER && isfinite(json_object_get_double(theirs)))
        g_assert_cmpfloat(fh_json_number(ours, NAN), ==, json_object_get_double(theirs));
    FH_FOR_JSON (entry, ours) {
        g_autofree char *key = fh_json_string(entry.key);

        if (key)
            assert_same(fh_json_get(ours, key), json_object_object_get(theirs, key));
        else
            assert_same(entry.value, json_object_array_get_idx(theirs, index++));
    }
    if (fh_json_kind(ours) == FH_JSON_ARRAY)
        g_assert_cmpuint(index, ==, json_object_array_length(theirs));
}

FH_TEST(whatever_is_accepted_means_what_it_does_to_json_c)
{
    static const char symbols[] = "{}[]\",:\\ \n0-.eut";
    g_autofree char *sample = with_double_quotes("{'a':[1,-2.5e3,{'b\\u00e9':'x\\'\\\\'},[],{}], "
                                                 "'c' : true,\n'd':null,'e':'\\ud83d\\ude00\\/'}");
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    int accepted = 0;

    for (int round = 0; round < 5000; round++) {
        g_autofree char *changed = g_strdup(sample);

        changed[g_rand_int_range(random, 0, strlen(sample))] =
            symbols[g_rand_int_range(random, 0, strlen(symbols))];
        g_autoptr(FhJsonText) text = parse(changed, strlen(changed));
        json_object *theirs = text ? json_tokener_parse(changed) : NULL;

        if (!text)
            continue;
        g_assert_nonnull(theirs);
        assert_same(fh_json_root(text), theirs);
        json_object_put(theirs);
        accepted++;
    }
    g_assert_cmpint(accepted, >, 500);
    for (gsize size = 0; size < strlen(sample); size++)
        g_assert_null(parse(sample, size));
}

FH_TEST(the_writer_minds_commas_indentation_and_escapes)
{
    FhJsonWriter json = fh_json_writer(fh_sink_new_memory());
    g_autofree char *wanted =
        with_double_quotes("{\n 'a\\'':'é/\\n\\\\\\u0001',\n 'flat':[0.1,null,{'n':-5}],\n "
                           "'none':[],\n 'cells':[\n  1,2,\n  1,2\n ],\n 'b':true\n}");

    fh_json_begin_object(&json, NULL);
    fh_json_put_string(&json, "a\"", "é/\n\\\x01");
    fh_json_begin_array(&json, "flat");
    fh_json_keep_on_one_line(&json);
    fh_json_put_raw(&json, NULL, "0.1");
    fh_json_put_string(&json, NULL, NULL);
    fh_json_begin_object(&json, NULL);
    fh_json_put_raw(&json, "n", "-5");
    fh_json_end_object(&json);
    fh_json_end_array(&json);
    fh_json_begin_array(&json, "none");
    fh_json_end_array(&json);
    fh_json_begin_array(&json, "cells");
    fh_json_put_gids(&json, (guint32[]){1, 2}, 2);
    fh_json_put_gids(&json, (guint32[]){1, 2}, 2);
    fh_json_end_array(&json);
    fh_json_put_raw(&json, "b", "true");
    fh_json_end_object(&json);
    g_autoptr(GBytes) bytes = fh_sink_free_to_bytes(json.sink);

    g_assert_cmpstr(g_bytes_get_data(bytes, NULL), ==, wanted);
}
