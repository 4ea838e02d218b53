/* Which language a program speaks. */
#pragma once

/* Takes the user's locale, and finds the catalogues in the build folder or under whichever prefix
 * the program is in. Call it first in main(). */
void fh_language_init(void);

/* From now on messages are in English, for output that other programs read. */
void fh_language_use_english(void);
