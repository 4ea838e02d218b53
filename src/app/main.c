#include "fh-application.h"
#include "fh-graphics.h"
#include "fh-language.h"

int main(int argc, char **argv)
{
    fh_language_init();

    fh_graphics_choose();
    g_autoptr(GApplication) application = fh_application_new();
    return g_application_run(application, argc, argv);
}
