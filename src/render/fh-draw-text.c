#include "fh-pass.h"

#include <pango/pangocairo.h>

enum {
    MAX_PIXEL_SIZE = 10000,
    MAX_WIDTH = G_MAXINT / PANGO_SCALE / 2,
    LARGEST_CACHED_GLYPH = 200, /* picture pixels; Cairo keeps a bitmap of each glyph it shows */
};

static gboolean says(const FhNode *text, const char *name, const char *value)
{
    return g_strcmp0(fh_node_get(text, name), value) == 0;
}

static int pixel_size(const FhNode *text)
{
    int size = fh_node_int(text, "pixelsize", 16);
    return CLAMP(size, 1, MAX_PIXEL_SIZE);
}

static void set_style(PangoLayout *layout, const FhNode *text)
{
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_family(font, fh_node_string(text, "fontfamily", "sans-serif"));
    pango_font_description_set_absolute_size(font, pixel_size(text) * PANGO_SCALE);
    if (fh_node_bool(text, "bold", FALSE))
        pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
    if (fh_node_bool(text, "italic", FALSE))
        pango_font_description_set_style(font, PANGO_STYLE_ITALIC);
    pango_layout_set_font_description(layout, font);

    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    if (fh_node_bool(text, "underline", FALSE))
        pango_attr_list_insert(attributes, pango_attr_underline_new(PANGO_UNDERLINE_SINGLE));
    if (fh_node_bool(text, "strikeout", FALSE))
        pango_attr_list_insert(attributes, pango_attr_strikethrough_new(TRUE));
    if (!fh_node_bool(text, "kerning", TRUE))
        pango_attr_list_insert(attributes, pango_attr_font_features_new("kern 0"));
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    pango_layout_set_attributes(layout, attributes);
}

/* Without hinting, lines break at the same words at every zoom. */
static PangoLayout *lay_out(const FhNode *text, double width)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);

    set_style(layout, text);
    if (fh_node_bool(text, "wrap", FALSE)) {
        pango_layout_set_width(layout, (int)(CLAMP(width, 1, MAX_WIDTH) * PANGO_SCALE));
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    }
    pango_layout_set_justify(layout, says(text, "halign", "justify"));
    pango_layout_set_alignment(layout, says(text, "halign", "center")  ? PANGO_ALIGN_CENTER
                                       : says(text, "halign", "right") ? PANGO_ALIGN_RIGHT
                                                                       : PANGO_ALIGN_LEFT);
    pango_layout_set_text(layout, fh_node_string(text, FH_TEXT, ""), -1);
    return layout;
}

/* The share of the spare room that goes before the text. */
static double share_before(const FhNode *text, const char *name, const char *far_side)
{
    return says(text, name, "center") ? 0.5 : says(text, name, far_side);
}

void fh_pass_draw_text(FhPass *pass, const FhObject *object, double opacity)
{
    const FhNode *text = fh_object_shape_node(object);
    double shown_size = pixel_size(text) * pass->options->scale;
    if (shown_size < 1)
        return;
    FhBounds box = fh_object_box(pass->map, object);
    FhAffine place = fh_affine_then(fh_object_transform(pass->map, object), pass->to_picture);
    cairo_t *cr = fh_target_begin_cairo(&pass->target, fh_affine_bounds(place, box));
    if (!cr)
        return;
    double width = box.right - box.left;
    double height = box.bottom - box.top;
    fh_cairo_transform(cr, place);
    cairo_rectangle(cr, box.left, box.top, width, height);
    cairo_clip(cr);

    g_autoptr(PangoLayout) layout = lay_out(text, width);
    PangoRectangle extent;
    pango_layout_get_extents(layout, NULL, &extent);
    double spare_x = width - pango_units_to_double(extent.width);
    double spare_y = height - pango_units_to_double(extent.height);
    cairo_move_to(cr,
                  box.left - pango_units_to_double(extent.x) +
                      spare_x * share_before(text, "halign", "right"),
                  box.top + spare_y * share_before(text, "valign", "bottom"));
    fh_cairo_set_color(cr, fh_node_color(text, "color", 0xff000000U), opacity);
    if (shown_size > LARGEST_CACHED_GLYPH) {
        pango_cairo_layout_path(cr, layout);
        cairo_fill(cr);
    } else {
        pango_cairo_show_layout(cr, layout);
    }
    fh_target_end_cairo(&pass->target, cr);
}
