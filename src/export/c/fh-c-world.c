/* The FhWorld and FhSettings with which the collision core plays the map as the preview does. */
#include "fh-c.h"

static void write_shapes(FhCWriter *writer, const FhCCollision *collision)
{
    FhSink *sink = writer->source;
    const FhWorld *world = &collision->level->world;
    const FhCellShape *shapes = &g_array_index(collision->shapes, FhCellShape, 0);
    for (guint i = 0; i < collision->shapes->len; i++) {
        for (FhRole role = FH_ROLE_SOLID; role < FH_ROLE_COUNT; role++) {
            if (!(shapes[i].partial & FH_ROLE_BIT(role)))
                continue;
            fh_sink_printf(sink, "\nstatic const uint32_t mask%u_%u[] = {", i, role);
            for (gsize w = 0; w < FH_MASK_WORDS(world->cell_width, world->cell_height); w++)
                fh_sink_printf(sink, "%s0x%x,", w % 8 ? " " : "\n    ", shapes[i].masks[role][w]);
            fh_sink_text(sink, "\n};\n");
        }
    }
    fh_sink_text(sink, "\nstatic const FhCellShape shapes[] = {\n");
    for (guint i = 0; i < collision->shapes->len; i++) {
        fh_sink_printf(sink, "    {%u, %u, {NULL", shapes[i].full, shapes[i].partial);
        for (FhRole role = FH_ROLE_SOLID; shapes[i].partial >> role; role++) {
            if (shapes[i].partial & FH_ROLE_BIT(role))
                fh_sink_printf(sink, ", mask%u_%u", i, role);
            else
                fh_sink_text(sink, ", NULL");
        }
        fh_sink_text(sink, "}},\n");
    }
    fh_sink_text(sink, "};\n");
}

static void write_entities(FhSink *sink, const FhWorld *world)
{
    for (guint i = 0; i < world->entity_count; i++) {
        const FhEntity *entity = &world->entities[i];
        if (!entity->path_count)
            continue;
        fh_sink_printf(sink, "\nstatic const FhVec path%u[] = {\n", i);
        for (guint p = 0; p < entity->path_count; p++)
            fh_sink_printf(sink, "    {%d, %d},\n", entity->path[p].x, entity->path[p].y);
        fh_sink_text(sink, "};\n");
    }
    fh_sink_text(sink, "\nstatic const FhEntity entities[] = {\n");
    for (guint i = 0; i < world->entity_count; i++) {
        const FhEntity *entity = &world->entities[i];
        FhBox box = entity->box;
        g_autofree char *kind = g_ascii_strup(fh_class_name(entity->kind), -1);
        g_autofree char *role = g_ascii_strup(fh_role_name(entity->role), -1);
        fh_sink_printf(
            sink,
            "    {.kind = FH_CLASS_%s, .id = %uu, .box = {%d, %d, %d, %d}, .lock = %u,\n"
            "     .role = FH_ROLE_%s, .facing = (FhDirection)%u, .speed = %d, .height = %d",
            kind, entity->id, box.x, box.y, box.width, box.height, entity->lock, role,
            entity->facing, entity->speed, entity->height);
        if (entity->path_count)
            fh_sink_printf(sink, ",\n     .path = path%u, .path_count = %u, .path_loops = %s", i,
                           entity->path_count, entity->path_loops ? "true" : "false");
        fh_sink_text(sink, "},\n");
    }
    fh_sink_text(sink, "};\n");
}

static void write_settings(FhCWriter *writer, const FhSettings *settings)
{
    fh_sink_printf(writer->source, "\nconst FhSettings %s_settings = {\n", writer->prefix);
    for (gsize i = 0; i < FH_SETTING_COUNT; i++)
        fh_sink_printf(writer->source, "    .%s = %d,\n", fh_setting_at(i)->key,
                       fh_settings_get(settings, fh_setting_at(i)));
    fh_sink_text(writer->source, "};\n");
}

void fh_c_write_world(FhCWriter *writer, FhCCollision *collision)
{
    FhSink *sink = writer->source;
    const FhWorld *world = &collision->level->world;
    const char *prefix = writer->prefix;
    FhRect area = collision->used;
    fh_sink_printf(writer->header,
                   "\n/* For Foothold's collision core. Give a copy of the world to "
                   "fh_world_prepare(). */\n"
                   "extern const FhWorld %s_world;\nextern const FhSettings %s_settings;\n",
                   prefix, prefix);
    gboolean reaches_out = memcmp(&area, &writer->area, sizeof area) != 0;
    const char *cells = reaches_out ? "world_cells" : "collision";
    if (reaches_out)
        fh_c_cells(writer, cells, area, collision->shapes->len - 1, fh_c_read_shapes, collision);
    write_shapes(writer, collision);
    if (world->entity_count)
        write_entities(sink, world);

    FhBox bounds = world->bounds;
    fh_sink_printf(sink, "\nconst FhWorld %s_world = {\n", prefix);
    fh_sink_printf(sink, "    .cell_width = %d,\n    .cell_height = %d,\n", world->cell_width,
                   world->cell_height);
    fh_sink_printf(sink,
                   "    .cells = {.x = %d, .y = %d, .width = %d, .height = %d,\n"
                   "              .id_size = sizeof %s_%s[0], .stride = %d, .ids = %s_%s},\n",
                   area.x, area.y, area.width, area.height, prefix, cells, area.width, prefix,
                   cells);
    fh_sink_printf(sink, "    .shapes = shapes,\n    .shape_count = %u,\n", collision->shapes->len);
    fh_sink_printf(sink, "    .bounds = {%d, %d, %d, %d},\n    .infinite = %s,\n", bounds.x,
                   bounds.y, bounds.width, bounds.height, world->infinite ? "true" : "false");
    fh_sink_printf(sink, "    .entities = %s,\n    .entity_count = %u,\n};\n",
                   world->entity_count ? "entities" : "NULL", world->entity_count);
    write_settings(writer, &collision->level->settings);
}
