/* Each method as code. */
#pragma once

#include "render/scene/code/listing.h"

extern const Listing LISTING_CHASE, LISTING_ALGEBRA;
