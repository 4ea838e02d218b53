/* A libFuzzer target for each reader. It runs in a scratch copy of seeds/, and puts its input in
 * place of the file that FOOTHOLD_FUZZ names. Whatever opens is drawn, played, edited and saved. */
#include "fh-format.h"
#include "fh-renderer.h"
#include "fh-session.h"

#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/time.h>

enum {
    PICTURE_SIDE = 48,
    MOST_TICKS = 200,
    MOST_SECONDS = 3,       /* of processor time, so that a busy machine gives no false alarm */
    MOST_LDTK_SECONDS = 10, /* for the millions of pixels that an import may draw */
    MOST_PIXELS_TO_DECODE = 1 << 18,
    MOST_CELLS_TO_SAVE = 1 << 14
};

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char *fuzzed;
static FhMap *seed_map;
static FhLevel *seed_level;
static FhInputs *seed_inputs;

static void check_refusal(const GError *error)
{
    static GRegex *file_and_line;
    if (!file_and_line)
        file_and_line = g_regex_new(":[1-9][0-9]*: [^ ]", 0, 0, NULL);
    g_assert_nonnull(error);
    if (!g_utf8_validate(error->message, -1, NULL) ||
        !g_regex_match(file_and_line, error->message, 0, NULL))
        g_error("a refusal must be text with a file, a line and a cause: %s", error->message);
}

static gboolean is_quick_to_decode(const FhImage *image)
{
    return !image || image->missing ||
           (gint64)image->width * image->height <= MOST_PIXELS_TO_DECODE;
}

static gboolean is_quick_to_draw(const FhMap *map)
{
    for (guint i = 0; i < map->tileset_count; i++) {
        const FhTileset *tileset = map->tilesets[i].tileset;
        if (!is_quick_to_decode(tileset->sheet))
            return FALSE;
        for (guint tile = 0; !tileset->sheet && tile < tileset->tile_count; tile++)
            if (!is_quick_to_decode(tileset->tiles[tile].image))
                return FALSE;
    }
    return TRUE;
}

static void draw(const FhMap *map)
{
    g_autoptr(FhRenderer) renderer = fh_renderer_new(map);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, PICTURE_SIDE, PICTURE_SIDE);
    fh_render_bounds(map);
    fh_render(renderer, &(FhRenderOptions){.scale = 1, .time_ms = 150}, surface, 0, 0);
    fh_render(renderer, &(FhRenderOptions){.scale = 0.3, .smooth = TRUE, .parallax = TRUE}, surface,
              -24, -24);
    cairo_surface_destroy(surface);
}

static void play(FhLevel *level, const FhInputs *inputs)
{
    if (level->playable && inputs->ticks <= MOST_TICKS)
        fh_session_free(fh_session_new_recorded(level, inputs));
}

/* NULL if the writer refuses it. */
static GBytes *write_document(const FhMap *map, const FhDocument *document, FhSyntax syntax)
{
    FhWriteJob job = {
        map, document, document->base, &(FhWriteOptions){0}, NULL, fh_sink_new_memory()};
    gboolean written = fh_format_for_syntax(syntax)->write(&job, NULL);
    g_autoptr(GBytes) bytes = fh_sink_free_to_bytes(job.sink);
    return written ? g_steal_pointer(&bytes) : NULL;
}

static void check_unchanged(const FhMap *map, const FhDocument *document, GBytes *original)
{
    g_autoptr(GBytes) saved = write_document(map, document, document->syntax);
    g_assert_nonnull(saved);
    if (!g_bytes_equal(saved, original))
        g_error("%s was not edited, but is saved as:\n%s", document->path,
                (const char *)g_bytes_get_data(saved, NULL));
}

/* What was saved must open again, and then save to the same bytes. */
static void check_saving(const FhMap *map, FhSyntax syntax)
{
    g_autoptr(GBytes) saved = write_document(map, map->document, syntax);
    if (!saved)
        return;
    g_autoptr(GError) error = NULL;
    FhDocument *document =
        fh_format_for_syntax(syntax)->read("saved", saved, &(FhReadOptions){0}, NULL, &error);
    g_autoptr(FhMap) again =
        document ? fh_map_new(document, &fh_file_loader, map->attachments, &error) : NULL;
    if (!again)
        g_error("%s, in:\n%s", error->message, (const char *)g_bytes_get_data(saved, NULL));
    check_unchanged(again, again->document, saved);
}

/* Changes something of each node, so that no writer can just copy what was read. */
static void edit(FhMap *map)
{
    for (FhNode *node = map->root; node; node = fh_node_walk(map->root, node, TRUE)) {
        if (node->tag == FH_TAG_TILE_LAYER)
            fh_cells_set(((FhLayer *)node)->cells, 0, 0, 2);
        if (fh_tag_attr(node->tag, "name")) {
            g_autofree char *attrs = fh_node_attrs_with(node, "name", "<é\"\n>");
            fh_map_swap_attrs(map, node, &attrs);
        }
    }
}

/* A side that is missing, or spelt "nan", is the map's or the usual chunk's. */
static gboolean is_quick_to_save(const FhMap *map)
{
    for (const FhNode *node = map->root; node; node = fh_node_walk(map->root, node, TRUE)) {
        if ((node == map->root || node->tag == FH_TAG_TILE_LAYER ||
             node->tag == FH_TAG_CHUNK_SIZE) &&
            (gint64)fh_node_int(node, "width", MAX(map->width, FH_CHUNK_SIDE)) *
                    fh_node_int(node, "height", MAX(map->height, FH_CHUNK_SIDE)) >
                MOST_CELLS_TO_SAVE)
            return FALSE;
    }
    return fh_map_check_writable(map, NULL);
}

static void try_map(GBytes *input)
{
    gboolean is_map = g_str_has_prefix(fuzzed, "map.");
    FILE *file = fopen(fuzzed, "wb");
    fwrite(g_bytes_get_data(input, NULL), 1, g_bytes_get_size(input), file);
    g_assert_no_errno(fclose(file));
    g_autoptr(GError) error = NULL;
    g_autoptr(FhMap) map = fh_map_open(is_map ? fuzzed : "map.tmx", NULL, &error);
    if (!map) {
        check_refusal(error);
        return;
    }
    g_array_unref(fh_map_problems(map));
    if (is_quick_to_draw(map))
        draw(map);
    g_autoptr(FhLevel) level = fh_level_new(map, NULL);
    play(level, seed_inputs);
    if (!is_quick_to_save(map))
        return;

    g_autoptr(GPtrArray) documents = fh_map_documents(map);
    for (guint i = 0; i < documents->len; i++) {
        const FhDocument *document = documents->pdata[i];
        if (document->path && g_str_has_suffix(document->path, fuzzed))
            check_unchanged(map, document, input);
    }
    if (is_map)
        check_saving(map, g_str_equal(fuzzed, "map.tmx") ? FH_SYNTAX_JSON : FH_SYNTAX_XML);
    if (is_map && !map->document->imported_from) {
        edit(map);
        check_saving(map, map->document->syntax);
    }
}

static void try_inputs(GBytes *input)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(FhInputs) inputs = fh_inputs_parse(input, fuzzed, &error);
    if (!inputs) {
        check_refusal(error);
        return;
    }
    play(seed_level, inputs);
    g_autofree char *text = fh_inputs_text(inputs);
    g_autoptr(GBytes) saved = g_bytes_new_static(text, strlen(text));
    g_autoptr(FhInputs) again = fh_inputs_parse(saved, fuzzed, &error);
    g_assert_no_error(error);
    g_autofree char *text_again = fh_inputs_text(again);
    g_assert_cmpstr(text_again, ==, text);
}

/* libFuzzer keeps the input and prints the stack on an abort. */
static void give_up(int signal_number)
{
    abort();
}

/* run.sh limits the processor time. libFuzzer takes this signal as the end of a clean run. */
static void finish(int signal_number)
{
    raise(SIGUSR1);
}

/* The seed map must lead to every other reader, or its target would try nothing. */
int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    signal(SIGPROF, give_up);
    signal(SIGXCPU, finish);
    signal(SIGTRAP, give_up);
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
    fuzzed = g_getenv("FOOTHOLD_FUZZ");
    g_assert_nonnull(fuzzed);
    seed_map = fh_map_open("map.tmx", NULL, NULL);
    g_assert_nonnull(seed_map);
    g_autoptr(GPtrArray) documents = fh_map_documents(seed_map);
    g_autoptr(GArray) problems = fh_map_problems(seed_map);
    g_assert_cmpuint(documents->len, ==, 4);
    g_assert_cmpuint(problems->len, ==, 0);
    seed_level = fh_level_new(seed_map, NULL);
    g_assert_true(seed_level->playable);
    g_autoptr(GBytes) text = fh_file_read("inputs.txt", NULL);
    seed_inputs = fh_inputs_parse(text, NULL, NULL);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new_static(size ? data : (const uint8_t *)"", size);
    int seconds = g_str_equal(fuzzed, "map.ldtk") ? MOST_LDTK_SECONDS : MOST_SECONDS;
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = seconds}, NULL);
    if (g_str_equal(fuzzed, "inputs.txt"))
        try_inputs(input);
    else
        try_map(input);
    setitimer(ITIMER_PROF, &(struct itimerval){0}, NULL);
    return 0;
}
