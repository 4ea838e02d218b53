/* What the core's GLib tests share. */
#pragma once

#include "fh-test.h"
#include "game.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

#define assert_equal(actual, expected) g_assert_cmpint(actual, ==, expected)

/* For anything with an x and a y. */
#define assert_point(point, want_x, want_y)                                                        \
    G_STMT_START                                                                                   \
    {                                                                                              \
        assert_equal((point).x, want_x);                                                           \
        assert_equal((point).y, want_y);                                                           \
    }                                                                                              \
    G_STMT_END

#define assert_at(game, x, y) assert_point(*(game)->body, x, y)
