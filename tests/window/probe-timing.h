/* The probe's stopwatch: when the main loop slept, and when frames were finished. Times are
 * microseconds on the monotonic clock, which all processes share.
 *
 *   "watch"     Starts a new timeline, and notes the `field` of the "editor" answer and the pixels
 *               in `box` (left, top, width, height on the screen). Either may be left out.
 *   "effect"    Answers at the end of the first frame since then in which both are different.
 *   "timeline"  Answers at once. Both give `sleeps` as [from, to, timeout in ms or -1], `frames` as
 *               [begun, finished], and `shown`, the end of that first frame, or 0.
 */
#pragma once

#include <gtk/gtk.h>
#include <json.h>

/* FALSE if the answer has to wait: `retry` is then called, from the main loop. */
gboolean fh_probe_timing_is_ready(json_object *question, GSourceOnceFunc retry);

/* FALSE for a question of another kind. */
gboolean fh_probe_timing_answer(json_object *question, json_object *reply);
