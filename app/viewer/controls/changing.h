/* Changes to a mode's document: edits, marks, and undoing them. */
#pragma once

#include "app/viewer/model/desk.h"

extern const Control UNDOING_CONTROLS[], MARKING_CONTROLS[];

/* Asks first, if the change would cost marks. */
void change_puzzle(Mode *mode, const Puzzle *puzzle);
/* Offers to drop any marks that lie past the end of the search, whose length is known. */
void question_stray_marks(Mode *mode);
