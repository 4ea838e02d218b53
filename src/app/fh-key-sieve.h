/* Holds back the presses of keys that nothing in a window must get. */
#pragma once

/* Of those that are made from now on, dialogs too. */
void fh_sift_keys_of_all_windows(void);
