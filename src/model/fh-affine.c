#include "fh-geometry.h"

#include <math.h>

FhAffine fh_affine_translation(double x, double y)
{
    return (FhAffine){1, 0, 0, 1, x, y};
}

FhAffine fh_affine_scaling(double x, double y)
{
    return (FhAffine){x, 0, 0, y, 0, 0};
}

FhAffine fh_affine_rotation(double degrees_clockwise)
{
    double degrees = fmod(degrees_clockwise, 360);
    double sine = sin(degrees * G_PI / 180), cosine = cos(degrees * G_PI / 180);
    if (fmod(degrees, 90) == 0) {
        sine = round(sine);
        cosine = round(cosine);
    }
    return (FhAffine){cosine, sine, -sine, cosine, 0, 0};
}

FhAffine fh_affine_then(FhAffine first, FhAffine second)
{
    FhPoint origin = fh_affine_apply(second, (FhPoint){first.x0, first.y0});
    return (FhAffine){
        second.xx * first.xx + second.xy * first.yx,
        second.yx * first.xx + second.yy * first.yx,
        second.xx * first.xy + second.xy * first.yy,
        second.yx * first.xy + second.yy * first.yy,
        origin.x,
        origin.y,
    };
}

FhAffine fh_affine_invert(FhAffine affine)
{
    double determinant = affine.xx * affine.yy - affine.xy * affine.yx;
    if (determinant == 0 || !isfinite(determinant))
        return fh_affine_translation(0, 0);
    FhAffine linear = {affine.yy / determinant,
                       -affine.yx / determinant,
                       -affine.xy / determinant,
                       affine.xx / determinant,
                       0,
                       0};
    return fh_affine_then(fh_affine_translation(-affine.x0, -affine.y0), linear);
}

FhBounds fh_affine_bounds(FhAffine affine, FhBounds box)
{
    FhPoint corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    for (gsize i = 0; i < G_N_ELEMENTS(corners); i++)
        corners[i] = fh_affine_apply(affine, corners[i]);
    return fh_bounds_of_points(corners, G_N_ELEMENTS(corners));
}

GArray *fh_affine_apply_all(FhAffine affine, GArray *points)
{
    for (guint i = 0; i < points->len; i++) {
        FhPoint *point = &g_array_index(points, FhPoint, i);
        *point = fh_affine_apply(affine, *point);
    }
    return points;
}
