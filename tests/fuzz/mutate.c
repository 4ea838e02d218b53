/* Most changes of single bytes only break a file's syntax. Half of the time, this changes a number
 * or copies a line instead, which reaches the code behind the parsers. */
#include <glib.h>
#include <stdint.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

static const char *const numbers[] = {
    "0",   "1",    "2",     "3",       "-1",       "0.5",         "-7.25",      "31",
    "33",  "255",  "1000",  "4096",    "16384",    "32767",       "-32767",     "1048576",
    "1e7", "-1e7", "1e30",  "1e308",   "-1e308",   "1e-9",        "1e-320",     "2147483647",
    "nan", "",     "0.001", "8388607", "-1048576", "-2147483648", "4294967295", "268435455"};

static void change_number(GString *text, gsize at, GRand *random)
{
    at += strcspn(text->str + at, "0123456789");
    gsize end = at + strspn(text->str + at, "0123456789.e-");
    while (at > 0 && text->str[at - 1] && strchr("0123456789.-", text->str[at - 1]))
        at--;
    g_string_erase(text, (gssize)at, (gssize)(end - at));
    g_string_insert(text, (gssize)at, numbers[g_rand_int(random) % G_N_ELEMENTS(numbers)]);
}

static void copy_line(GString *text, gsize from, gsize to)
{
    from += strcspn(text->str + from, "\n");
    to += strcspn(text->str + to, "\n");
    if (text->str[from])
        g_string_insert_len(text, (gssize)to, text->str + from,
                            1 + (gssize)strcspn(text->str + from + 1, "\n"));
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    if (size == 0 || seed % 8 < 4)
        return LLVMFuzzerMutate(data, size, most);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);
    gsize at = g_rand_int(random) % size;
    if (seed % 8 == 4)
        copy_line(text, at, g_rand_int(random) % size);
    else
        change_number(text, at, random);
    size = MIN(text->len, most);
    memcpy(data, text->str, size);
    return size;
}
