#include "fh-application.h"
#include "fh-graphics.h"
#include "fh-language.h"
#include "fh-memory.h"

int main(int argc, char **argv)
{
    fh_language_init();

    fh_graphics_choose();
    fh_memory_keep_for_frames();
    g_autoptr(GApplication) application = fh_application_new();
    return g_application_run(application, argc, argv);
}
