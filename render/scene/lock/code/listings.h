/* Each method as code. */
#pragma once

#include "render/scene/code/listing.h"

extern const Listing LISTING_OFFSETS, LISTING_PADDED, LISTING_BITMASK;
