/* cmark knows no tables, and reads one as a paragraph of pipes. */
#pragma once

#include "app/lessons/markdown.h"

/* Gives each row a line without its outer pipes, and drops the rule. The paragraph keeps its first
 * child, so a walk that has just entered it can go on. */
void break_table_into_rows(cmark_node *paragraph);
