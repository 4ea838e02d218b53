#include "fh-actors.h"

#include "fh-format.h"
#include "fh-geometry.h"
#include "fh-play-drawing.h"
#include "fh-renderer.h"

#include <math.h>

enum {
    FRAME = 16, /* of our own character */
    ACTION_ROW = 4,
    SPRING_TICKS = 12,
};

gint64 fh_session_time_ms(const FhSession *session)
{
    return (gint64)fh_session_tick(session) * 1000 / FH_TICKS_PER_SECOND;
}

static cairo_surface_t *own_character(void)
{
    static FhImage *image;
    if (!image) {
        image = fh_image_new();
        image->bytes =
            g_resources_lookup_data("/dev/foothold/Foothold/starter/character.png", 0, NULL);
        fh_file_loader.measure_image(image);
    }
    return fh_image_surface(image);
}

typedef struct {
    int column, row;
    gboolean mirrored;
} Frame;

/* One cycle, forward whichever way the body goes, for each two of its lengths. */
static int walk_column(FhPose pose, int columns)
{
    gboolean across = pose.facing == FH_LEFT || pose.facing == FH_RIGHT;
    int place = across ? pose.box.x : pose.box.y;
    double travelled = pose.facing == FH_LEFT || pose.facing == FH_UP ? -place : place;
    double cycles = travelled / (2 * (across ? pose.box.width : pose.box.height));
    return pose.moving ? (int)((cycles - floor(cycles)) * columns) : 0;
}

static Frame frame_for(const FhSession *session, FhPose pose, int columns, int rows)
{
    static const int row_of[] = {[FH_DOWN] = 0, [FH_LEFT] = 1, [FH_RIGHT] = 2, [FH_UP] = 3};
    const FhBody *body = &fh_session_state(session)->body;
    gboolean platformer = fh_session_level(session)->rules.movement == FH_MOVEMENT_PLATFORMER;
    pose.moving &= !platformer || (body->flags & FH_BODY_GROUNDED);
    if (rows < 4)
        return (Frame){walk_column(pose, columns), 0, pose.facing == FH_LEFT};
    if (rows > ACTION_ROW && columns >= 4 && platformer) {
        if (body->flags & FH_BODY_CLIMBING)
            return (Frame){2 + (body->y / MAX(pose.box.height / 2, 1) & 1), ACTION_ROW, FALSE};
        if (!(body->flags & FH_BODY_GROUNDED) && fh_session_tick(session) > 0)
            return (Frame){pose.facing != FH_LEFT, ACTION_ROW, FALSE};
    }
    /* Sheets of three by four usually stand in the middle, with a stride on each side. */
    static const int there_and_back[] = {1, 2, 1, 0};
    int column = columns == 3 ? there_and_back[walk_column(pose, 4)] : walk_column(pose, columns);
    return (Frame){column, row_of[pose.facing], FALSE};
}

static void paint_tile(cairo_t *cr, const FhTile *tile, guint32 gid, FhBounds box, double opacity)
{
    if (opacity < 1)
        cairo_push_group(cr);
    fh_render_tile(cr, tile, gid, box);
    if (opacity < 1) {
        cairo_pop_group_to_source(cr);
        cairo_paint_with_alpha(cr, opacity);
    }
}

/* A map made elsewhere often marks its spawn with the picture of its hero. */
static const FhObject *hero_of(FhPlayer *player, const FhLevel *level)
{
    const FhObject *spawn =
        level->spawn == FH_NO_ENTITY ? NULL : level->sources[level->spawn].object;
    if (!spawn || !spawn->tile || !spawn->tile->image || spawn->tile->image->missing ||
        spawn->width <= 0 || spawn->height <= 0 || fh_names_match(fh_object_class(spawn), "spawn"))
        return NULL;
    return spawn;
}

void fh_draw_character(GtkSnapshot *snapshot, const FhViewport *viewport, FhPlayer *player,
                       double opacity)
{
    const FhSession *session = fh_player_session(player);
    const FhLevel *level = fh_session_level(session);
    const FhSetup *setup = fh_player_setup(player);
    FhPose pose = fh_body_pose(&level->world, &level->rules, fh_session_state(session));
    FhPoint feet = fh_box_center(fh_editor_map(fh_player_editor(player)), pose.box);
    feet.y += pose.box.height / (level->in_cell_space ? 4.0 : 2.0);

    cairo_surface_t *sheet = fh_player_sprite(player);
    const FhObject *hero = sheet ? NULL : hero_of(player, level);
    /* A body a little smaller than a tile is a tile-sized character with a forgiving box. */
    int cell = level->world.cell_height;
    double height =
        pose.box.height <= cell && pose.box.height * 4 >= cell * 3 ? cell : pose.box.height;
    double width = hero ? height * hero->width / hero->height : height, scale = height / FRAME;
    if (sheet) {
        width = setup->sprite_width ? setup->sprite_width : cairo_image_surface_get_width(sheet);
        height =
            setup->sprite_height ? setup->sprite_height : cairo_image_surface_get_height(sheet);
        scale = 1;
    }
    FhBounds box = {feet.x - width / 2, feet.y - height, feet.x + width / 2, feet.y};
    cairo_t *cr = fh_play_begin_drawing(snapshot, viewport, box);
    if (!cr)
        return;
    if (!sheet && !hero)
        sheet = own_character();
    if (hero) {
        paint_tile(cr, fh_tile_frame(hero->tile, fh_session_time_ms(session)),
                   pose.facing == FH_LEFT ? FH_FLIP_H : 0, box, opacity);
    } else if (sheet) {
        Frame frame =
            frame_for(session, pose,
                      MAX((int)(cairo_image_surface_get_width(sheet) * scale / width + 0.01), 1),
                      (int)(cairo_image_surface_get_height(sheet) * scale / height + 0.01));
        cairo_translate(cr, frame.mirrored ? box.right : box.left, box.top);
        cairo_scale(cr, frame.mirrored ? -scale : scale, scale);
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
        cairo_rectangle(cr, 0, 0, width / scale, height / scale);
        cairo_clip(cr);
        cairo_set_source_surface(cr, sheet, -frame.column * width / scale,
                                 -frame.row * height / scale);
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
        cairo_paint_with_alpha(cr, opacity);
    }
    cairo_destroy(cr);
}

/* The tile whose `variant` is the class and a word more, such as "door_open". Of several,
 * the first after this one, so that each kind of door can have its own. */
static const FhTile *variant_of(const FhTile *tile, FhClass kind)
{
    g_autofree char *prefix = g_strconcat(fh_class_name(kind), "_", NULL);
    const FhTileset *tileset = tile->tileset;
    for (guint i = 1; i < tileset->tile_count; i++) {
        const FhTile *other = &tileset->tiles[(tile - tileset->tiles + i) % tileset->tile_count];
        const char *variant = fh_property_value(fh_property_find(other->node, "variant"));
        if (variant && g_str_has_prefix(variant, prefix))
            return other;
    }
    return NULL;
}

static gboolean has_just_thrown(const FhSession *session, FhBox spring)
{
    const FhRules *rules = &fh_session_level(session)->rules;
    guint now = fh_session_tick(session);
    for (guint tick = now; tick > 0 && now - tick < SPRING_TICKS; tick--) {
        FhMoment moment = fh_session_moments(session)[tick];
        FhBox near = {moment.place.x, moment.place.y, rules->body_width, 2 * rules->body_height};
        if ((moment.events & FH_EVENT_SPRING) && fh_boxes_overlap(near, spring))
            return TRUE;
    }
    return FALSE;
}

static void draw_picture(cairo_t *cr, const FhMap *map, const FhSession *session,
                         const FhObject *object, const FhEntity *entity, FhPose pose)
{
    const FhTile *tile = object->tile;
    if (entity->kind == FH_CLASS_SPRING)
        pose.active = has_just_thrown(session, pose.box);
    const FhTile *variant = pose.active ? variant_of(tile, entity->kind) : NULL;
    gboolean faded = pose.active && !variant && entity->kind == FH_CLASS_DOOR;
    tile = fh_tile_frame(variant ? variant : tile, fh_session_time_ms(session));
    FhAffine affine = fh_object_tile_transform(map, object, tile);
    if (affine.xx * affine.yy == affine.xy * affine.yx)
        return;
    cairo_transform(
        cr, &(cairo_matrix_t){affine.xx, affine.yx, affine.xy, affine.yy, affine.x0, affine.y0});
    gboolean turned =
        entity->kind == FH_CLASS_WALKER && (pose.facing == FH_LEFT) != (entity->facing == FH_LEFT);
    paint_tile(cr, tile, turned ? FH_FLIP_H : 0,
               (FhBounds){0, 0, tile->source.width, tile->source.height},
               object->opacity * (faded ? 0.25 : 1));
}

static gboolean moves(FhClass kind)
{
    return (fh_object_classes[kind].traits & FH_TRAIT_MOVES) != 0;
}

/* For an entity with no picture. */
static void draw_stand_in(cairo_t *cr, const FhMap *map, const FhObject *object, FhClass kind,
                          FhPose pose, double line)
{
    FhColor color = fh_object_classes[kind].color;
    gboolean solid = moves(kind) || (kind == FH_CLASS_DOOR && !pose.active);
    g_autoptr(GArray) outline = fh_object_outline(map, object);
    for (guint i = 0; outline->len > 1 && i < outline->len; i++)
        cairo_line_to(cr, g_array_index(outline, FhPoint, i).x,
                      g_array_index(outline, FhPoint, i).y);
    if (outline->len == 1)
        cairo_arc(cr, g_array_index(outline, FhPoint, 0).x, g_array_index(outline, FhPoint, 0).y,
                  map->tile_height / 4.0, 0, 2 * G_PI);
    cairo_close_path(cr);
    fh_play_set_color(cr, color | (solid ? 0xe0000000 : 0x50000000));
    cairo_fill_preserve(cr);
    fh_play_stroke(cr, color | 0xff000000, line);
}

static void draw_entity(GtkSnapshot *snapshot, const FhViewport *viewport, const FhMap *map,
                        const FhSession *session, int index)
{
    const FhLevel *level = fh_session_level(session);
    const FhEntity *entity = &level->world.entities[index];
    const FhObject *object = level->sources[index].object;
    FhPose pose = fh_entity_pose(&level->world, &level->rules, fh_session_state(session), index);
    FhPoint now = fh_box_center(map, pose.box), from = fh_box_center(map, entity->box);
    FhBounds view = fh_viewport_bounds(viewport);
    double reach = MAX(pose.box.width, pose.box.height) + (level->in_cell_space ? 512 : 64);
    if (!object || pose.gone || now.x + reach < view.left || now.x - reach > view.right ||
        now.y + reach < view.top || now.y - reach > view.bottom)
        return;
    FhLook look = fh_layer_look(fh_node_as_layer(object->node.parent));
    FhPoint shift = {look.offset.x + (moves(entity->kind) ? now.x - from.x : 0),
                     look.offset.y + (moves(entity->kind) ? now.y - from.y : 0)};
    FhBounds box = fh_render_object_reach(map, object);
    double margin = object->tile ? 0 : map->tile_height / 4.0 + 2 / viewport->zoom;
    cairo_t *cr = fh_play_begin_drawing(
        snapshot, viewport,
        (FhBounds){box.left + shift.x - margin, box.top + shift.y - margin,
                   box.right + shift.x + margin, box.bottom + shift.y + margin});
    if (!cr)
        return;
    cairo_translate(cr, shift.x, shift.y);
    if (object->tile)
        draw_picture(cr, map, session, object, entity, pose);
    else
        draw_stand_in(cr, map, object, entity->kind, pose, 1.5 / viewport->zoom);
    cairo_destroy(cr);
}

void fh_draw_entities(GtkSnapshot *snapshot, const FhViewport *viewport, FhPlayer *player)
{
    const FhSession *session = fh_player_session(player);
    const FhWorld *world = &fh_session_level(session)->world;
    /* What lies on the floor first, then what moves over it. */
    for (int moving = FALSE; moving <= TRUE; moving++) {
        for (guint i = 0; i < world->entity_count; i++) {
            FhClass kind = world->entities[i].kind;
            if (fh_object_classes[kind].color && moves(kind) == moving)
                draw_entity(snapshot, viewport, fh_editor_map(fh_player_editor(player)), session,
                            (int)i);
        }
    }
}
