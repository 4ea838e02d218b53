#include "fh-part.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT(FH_PART_CHAMBER == FH_PART_SPAWN + FH_CLASS_CHAMBER);

static const struct {
    const char *name, *title;
} collisions[FH_PART_SPAWN] = {
    {"none", N_("decoration")}, {"solid", N_("solid")},   {"one_way", N_("one-way")},
    {"ladder", N_("ladder")},   {"hazard", N_("hazard")},
};

static const FhObjectClass *class_of(FhPart part)
{
    return &fh_object_classes[part - FH_PART_SPAWN];
}

const char *fh_part_name(FhPart part)
{
    return part < FH_PART_SPAWN ? collisions[part].name : class_of(part)->name;
}

const char *fh_part_title(FhPart part)
{
    return _(part < FH_PART_SPAWN ? collisions[part].title : class_of(part)->noun);
}

gboolean fh_part_collides(FhPart part)
{
    return part >= FH_PART_SOLID && part <= FH_PART_HAZARD;
}

gboolean fh_part_has(FhPart part, FhTrait trait)
{
    return part >= FH_PART_SPAWN && (class_of(part)->traits & trait);
}

FhWord fh_word_fold(const char *name)
{
    FhWord word;
    size_t length = 0;
    for (const char *at = name; *at && length < sizeof word.text - 7; at = g_utf8_next_char(at)) {
        if ((guchar)*at < 0x80) {
            word.text[length] = g_ascii_isupper(*at) ? (char)(*at - 'A' + 'a') : *at;
            length += g_ascii_isalnum(*at);
            continue;
        }
        gunichar letter = g_utf8_get_char_validated(at, -1);
        if (!g_unichar_validate(letter))
            break;
        if (g_unichar_isalnum(letter))
            length += g_unichar_to_utf8(g_unichar_tolower(letter), word.text + length);
    }
    length -= length > 1 && word.text[length - 1] == 's';
    word.text[length] = '\0';
    return word;
}

gboolean fh_names_match(const char *name, const char *other)
{
    return g_str_equal(fh_word_fold(name).text, fh_word_fold(other).text);
}

static gboolean find_part(const char *text, FhPart first, FhPart last, FhPart *part)
{
    FhWord word = fh_word_fold(text);
    for (FhPart each = first; *word.text && each <= last; each++) {
        if (g_str_equal(word.text, each == FH_PART_ONE_WAY ? "oneway" : fh_part_name(each))) {
            *part = each;
            return TRUE;
        }
    }
    return FALSE;
}

gboolean fh_collision_parse(const char *text, FhPart *part)
{
    return find_part(text, FH_PART_NONE, FH_PART_HAZARD, part);
}

gboolean fh_class_parse(const char *text, FhPart *part)
{
    return find_part(text, FH_PART_SPAWN, FH_PART_COUNT - 1, part);
}
