/* The page as the build made it, with a %%NAME%% for each part that an export fills in. */
#pragma once

/* Empty in a program that was built without the page. */
extern const char page_template[];
