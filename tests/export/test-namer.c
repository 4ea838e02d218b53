#include "fh-namer.h"
#include "fh-test.h"

FH_TEST(identifiers_are_valid_and_never_repeat)
{
    static const char *const cases[][2] = {{"Ground", "Ground"},
                                           {"ground", "ground_2"},
                                           {"ground 2", "ground_2_2"},
                                           {"Ground", "Ground_3"},
                                           {"2nd */ floor", "_2nd_floor"},
                                           {"Forêt", "Foret"},
                                           {"]]", "layer"},
                                           {"", "layer_2"}};
    g_autoptr(FhNamer) namer = fh_namer_new(FH_NAMES_IDENTIFIERS);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpstr(fh_namer_take(namer, cases[i][0], "layer"), ==, cases[i][1]);
}

FH_TEST(file_names_keep_their_script_and_stay_in_their_folder)
{
    g_autoptr(FhNamer) namer = fh_namer_new(FH_NAMES_FILES);
    fh_namer_reserve(namer, "A.png");
    g_assert_cmpstr(fh_namer_take_with_ending(namer, "a", ".png"), ==, "a_2.png");
    g_assert_cmpstr(fh_namer_take_with_ending(namer, "a/../地面\n", ".csv"), ==, "a_.._地面_.csv");
}
