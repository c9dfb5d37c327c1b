/* The examples, each with what it teaches, in a column for each puzzle. */
#pragma once

#include "app/viewer/model/desk.h"

Handler open_examples;
