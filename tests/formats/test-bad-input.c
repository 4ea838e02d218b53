#include "maps.h"

#include <string.h>

#define CSV(cells) MAP(LAYER("<data encoding=\"csv\">\n" cells "\n</data>"))
#define PACKED(how, text)                                                                          \
    MAP(LAYER("<data encoding=\"base64\" compression=\"" how "\">" text "</data>"))
#define CHUNK(attrs)                                                                               \
    INFINITE_MAP(LAYER("<data encoding=\"csv\">\n<chunk " attrs ">1</chunk></data>"))
#define HUGE_SHEET                                                                                 \
    "<tileset firstgid='1' tilewidth='1' tileheight='1'>"                                          \
    "<image source='no.png' width='1024' height='1024'/></tileset>\n"
#define HUGE_LAYER "<layer width='16384' height='16384'><data encoding='csv'>1</data></layer>"

static void assert_refused(const char *text, guint line, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(try_map(text, -1, &error));
    g_autofree char *pattern = g_strdup_printf("level.tmx:%u: *%s*", line, cause);
    if (!g_pattern_match_simple(pattern, error->message))
        g_test_fail_printf("“%s” is not “%s”", error->message, pattern);
}

FH_TEST(names_the_line_and_the_cause)
{
    static const struct {
        const char *text;
        guint line;
        const char *cause;
    } files[] = {
        {"", 1, "empty"},
        {"\x89PNG", 1, "not XML"},
        {"version https://git-lfs", 1, "git lfs pull"},
        {DECLARATION "<html/>", 2, "<html>"},
        {DECLARATION "<map " MAP_ATTRS ">\n <group>\n", 3, "cut short"},
        {"<html \x01 a = 'b'\n\n>", 1, "*"},
        {MAP("<group>\n</layer>"), 4, "mismatch"},
        {MAP("") "<map/>", 4, "damaged"},
        {MAP("\n<<<<<<< HEAD\n"), 4, "merge conflict"},
        {MAP("\n<group name='caf\xe9'/>"), 4, "not valid UTF-8"},
        {MAP("<group name='a' name='b'/>"), 3, "redefined"},
        {"<?xml version='1.0' encoding='no-such'?><map/>", 1, "NO-SUCH"},
        {"<?xml version='1.0' encoding='UTF-7'?><map/>", 1, "UTF-7"},
        {"<?xml version='1.0' encoding='ascii'?>\n<map a='\xe9'/>", 2, "not valid ASCII"},
        {"<!DOCTYPE map [\n<!ENTITY a 'b'>]><map c='&a;'/>", 2, "entity “a”"},
        {"<!DOCTYPE map [<!ENTITY % a 'b'>]><map/>", 1, "entity “a”"},
        {"<!DOCTYPE map SYSTEM 'map.dtd'>\n<map " MAP_ATTRS ">&nbsp;</map>", 2, "nbsp"},
        {CSV("1,2,3,\n4,5"), 7, "fewer cells"},
        {CSV("1,2,3,\n4,5,6,\n7"), 7, "more cells"},
        {CSV("1,2,3,\n4,x,6"), 6, "“x”"},
        {CSV("1,2,3,\n4,,6"), 6, "“,”"},
        {CSV("1,2,3,\n4,5.5"), 6, "“.”"},
        {CSV("1,2,4294967296,\n4,5,6"), 5, "past the limit"},
        {CSV("<tile gid='1'/>"), 4, "not in the form"},
        {MAP(LAYER("<data>1,2,3,4,5,6</data>")), 4, "not in the form"},
        {MAP(LAYER("<data><tile gid='a'/></data>")), 4, "gid"},
        {MAP(LAYER("<data><tile/><tile/><tile/><tile/><tile/><tile/>\n<tile/></data>")), 5,
         "more cells"},
        {MAP(LAYER("<data/>\n<data/>")), 5, "second <data>"},
        {MAP(LAYER("<data encoding='hex'/>")), 4, "“hex”"},
        {PACKED("lzma", "AAAA"), 4, "“lzma”"},
        {PACKED("zlib", "\neJxj*GBg"), 5, "“*”"},
        {PACKED("zlib", "eJxjZGBgYAJiZiBmAWJWIGYDYgAA+AAA"), 4, "not sound zlib"},
        {PACKED("zstd", "AAAA"), 4, "not sound zstd"},
        {CHUNK("width='-1' height='1'"), 5, "negative"},
        {CHUNK("width='65536' height='65536'"), 5, "past the limit"},
        {CHUNK("x='2147483647' width='1' height='1'"), 5, "from the origin"},
        {CHUNK("y='1e99' width='1' height='1'"), 5, "the y of this <chunk>"},
        {MAP("<layer width='4294967297' height='1'><data encoding='csv'>1</data></layer>"), 3,
         "past the limit"},
        {MAP(HUGE_LAYER HUGE_LAYER HUGE_LAYER HUGE_LAYER HUGE_LAYER HUGE_LAYER HUGE_LAYER HUGE_LAYER
             "\n" HUGE_LAYER),
         4, "cells in all"},
        {MAP(HUGE_SHEET HUGE_SHEET HUGE_SHEET HUGE_SHEET HUGE_SHEET), 7, "tiles in all"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
        assert_refused(files[i].text, files[i].line, files[i].cause);
}

FH_TEST(a_message_is_text_whatever_it_quotes)
{
    g_autoptr(GError) error = NULL;
    fh_fail(&error, FH_ERROR_BAD_INPUT, "a.txt", 1, "“%.4s”", "café");
    g_assert_cmpstr(error->message, ==, "a.txt:1: “caf\uFFFD”");
}

FH_TEST(a_damaged_profile_is_named_with_its_line)
{
    g_autofree char *profile =
        fh_test_write("feel.xml", "<properties>\n<property a/></properties>");
    g_autofree char *path = fh_test_write(
        "a.tmx",
        MAP("<properties><property name='foothold.profile' value='feel.xml'/></properties>"));
    g_autoptr(FhMap) map = fh_map_open(path, NULL, NULL), copy = fh_map_copy(map);
    g_assert_nonnull(strstr(fh_map_profile_fault(copy), "feel.xml:2: the XML is damaged"));
}

FH_TEST(no_part_of_a_map_opens)
{
    gssize whole = strstr(odd_map, "</map  >") + strlen("</map  >") - odd_map;
    for (gssize size = 0; size < whole; size++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(try_map(odd_map, size, &error));
        g_assert_true(g_pattern_match_simple("level.tmx:*: *", error->message));
    }
}

static char *nested_groups(int count)
{
    GString *text = g_string_new("<map " MAP_ATTRS ">");
    for (int i = 0; i < count * 2; i++)
        g_string_append(text, i < count ? "<group>" : "</group>");
    return g_string_free(g_string_append(text, "</map>"), FALSE);
}

FH_TEST(limits_the_depth)
{
    g_autofree char *deepest = nested_groups(FH_MAX_DEPTH - 1), *deeper = nested_groups(100000);
    g_autoptr(FhMap) map = map_from(deepest);
    assert_text(map, deepest);
    assert_refused(deeper, 1, "nested deeper");
}

FH_TEST(limits_attributes)
{
    g_autoptr(GString) text = g_string_new("<map");
    for (int i = 0; i < 500000; i++)
        g_string_append_printf(text, " a%d=''", i);
    assert_refused(g_string_append(text, "/>")->str, 1, "attributes");
}

FH_TEST(limits_declared_attributes_and_namespaces)
{
    g_autoptr(GString) declared = g_string_new("<!DOCTYPE map [<!ATTLIST other");
    g_autoptr(GString) nested = g_string_new("<map>");
    for (int i = 0; i < 1050; i++) {
        g_string_append_printf(declared, " a%d (b|c) 'b'", i);
        g_string_append_printf(nested, "%s xmlns:a%d='b'%s", i % 25 == 0 ? "<group" : "", i,
                               i % 25 == 24 ? ">" : "");
    }
    assert_refused(g_string_append(declared, ">]><map/>")->str, 1, "DOCTYPE declares more");
    assert_refused(nested->str, 1, "attributes");
}

FH_TEST(takes_no_text_from_another_file)
{
    g_autofree char *other = fh_test_write("other.dtd", "<!ENTITY word 'from another file'>");
    g_autofree char *by_entity = g_strdup_printf(
        "<!DOCTYPE map [<!ENTITY word SYSTEM '%s'>]><map " MAP_ATTRS ">&word;</map>", other);
    g_autofree char *by_dtd =
        g_strdup_printf("<!DOCTYPE map SYSTEM '%s'><map " MAP_ATTRS " class='&word;'/>", other);
    assert_refused(by_entity, 1, "entity “word”");
    assert_refused(by_dtd, 1, "'word' not defined");
}

static void assert_not_opened(const char *path, const FhReadOptions *options, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(fh_map_open(path, options, &error));
    g_assert_nonnull(strstr(error->message, cause));
}

FH_TEST(reads_only_regular_files)
{
    g_autofree char *pipe = fh_test_path("pipe.tsx"), *missing = fh_test_path("missing.tmx");
    g_autofree char *map = fh_test_write("a.tmx", MAP("<tileset firstgid='1' source='pipe.tsx'/>"));
    g_assert_no_errno(mkfifo(pipe, 0600));
    assert_not_opened(missing, NULL, "no such file");
    assert_not_opened(g_get_home_dir(), NULL, "folder");
    assert_not_opened(pipe, NULL, "pipe");
    assert_not_opened(map, NULL, "pipe.tsx: this is a device, pipe");
}

FH_TEST(heeds_the_options)
{
    g_autofree char *path = fh_test_write("a.tmx", MAP(CSV_LAYER));
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    assert_not_opened(path, &(FhReadOptions){.cancellable = cancellable}, "cancelled");
    assert_not_opened(path, &(FhReadOptions){.level = 2}, "no level 2");
}
