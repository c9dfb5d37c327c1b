#include "render/output/gif.h"

#include <gif_lib.h>
#include <string.h>

enum { SHORTEST_DELAY = 100 / MAX_GIF_FPS, BITS_PER_ENTRY = 8 };

static int write_bytes(GifFileType *encoder, const GifByteType *bytes, int size) {
    return safe_file_write(encoder->UserData, bytes, (size_t)size) ? size : 0;
}

static bool write_header(Gif *gif, Palette *palette) {
    static const char LOOPING[] = "NETSCAPE2.0";
    static const uint8_t FOR_EVER[] = {1, 0, 0};
    Color colors[PALETTE_SIZE];
    GifColorType table[PALETTE_SIZE];
    palette_choose(palette, colors);
    for (int i = 0; i < PALETTE_SIZE; i++)
        table[i] = (GifColorType){colors[i].r, colors[i].g, colors[i].b};
    const ColorMapObject map = {PALETTE_SIZE, BITS_PER_ENTRY, .Colors = table};
    GifFileType *encoder = gif->encoder;
    EGifSetGifVersion(encoder, true);
    return EGifPutScreenDesc(encoder, gif->whole.w, gif->whole.h, BITS_PER_ENTRY, CLEAR_ENTRY,
                             &map) &&
           EGifPutExtensionLeader(encoder, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(encoder, sizeof LOOPING - 1, LOOPING) &&
           EGifPutExtensionBlock(encoder, sizeof FOR_EVER, FOR_EVER) &&
           EGifPutExtensionTrailer(encoder);
}

bool gif_open(Gif *gif, SafeFile *file, Palette *palette, int width, int height, bool has_clear) {
    const Patch whole = {0, 0, width, height};
    *gif = (Gif){EGifOpen(file, write_bytes, NULL),
                 whole,
                 has_clear,
                 .held = calloc((size_t)width, (size_t)height),
                 .shown = calloc((size_t)width, (size_t)height),
                 .row = malloc((size_t)width),
                 .unshown = whole};
    gif->failed =
        !(gif->encoder && gif->held && gif->shown && gif->row && write_header(gif, palette));
    return !gif->failed;
}

/* Where the next frame differs from the held one. */
static Patch find_difference(const Gif *gif, const uint8_t *next) {
    const int width = gif->whole.w;
    Patch found = {0};
    for (int y = 0; y < gif->whole.h; y++) {
        const uint8_t *before = &gif->held[y * width];
        const uint8_t *after = &next[y * width];
        if (memcmp(before, after, (size_t)width) == 0)
            continue;
        int left = 0;
        int right = width;
        while (before[left] == after[left])
            left++;
        while (before[right - 1] == after[right - 1])
            right--;
        found = patch_joining(found, (Patch){left, y, right - left, 1});
    }
    return found;
}

/* Where the next frame is clear and the held one is not. */
static Patch find_clearing(const Gif *gif, const uint8_t *next, Patch difference) {
    Patch found = {0};
    for (int y = difference.y; gif->has_clear && y < difference.y + difference.h; y++) {
        for (int x = difference.x; x < difference.x + difference.w; x++) {
            const int i = y * gif->whole.w + x;
            if (next[i] == CLEAR_ENTRY && gif->held[i] != CLEAR_ENTRY)
                found = patch_joining(found, (Patch){x, y, 1, 1});
        }
    }
    return found;
}

/* Delays are rounded against the running time, so their errors do not add up. */
static bool write_timing(Gif *gif, bool is_wiped) {
    const int64_t end = llround(gif->seconds * 100);
    const GraphicsControlBlock control = {
        .DisposalMode = is_wiped ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
        .DelayTime = (int)clamp_int64(end - gif->hundredths, SHORTEST_DELAY, UINT16_MAX),
        .TransparentColor = CLEAR_ENTRY,
    };
    gif->hundredths = end;
    GifByteType block[4];
    const size_t size = EGifGCBToExtension(&control, block);
    return EGifPutExtension(gif->encoder, GRAPHICS_EXT_FUNC_CODE, (int)size, block);
}

/* What the screen already shows is written as clear, which compresses to almost nothing. */
static bool write_row(Gif *gif, int start, int width, bool is_wiped) {
    const uint8_t *held = &gif->held[start];
    uint8_t *shown = &gif->shown[start];
    uint8_t *row = gif->row;
    for (int x = 0; x < width; x++)
        row[x] = held[x] == shown[x] ? CLEAR_ENTRY : held[x];
    if (is_wiped)
        memset(shown, CLEAR_ENTRY, (size_t)width);
    else
        memcpy(shown, held, (size_t)width);
    return EGifPutLine(gif->encoder, row, width);
}

/* No frame can draw a clear pixel over another. So where the next one is `clearing`, this one's
 * rectangle takes that in, and is wiped when its time is up. */
static void write_held(Gif *gif, Patch clearing) {
    const Patch patch = patch_joining(gif->unshown, clearing);
    const bool is_wiped = clearing.w > 0;
    bool is_well = !gif->failed && write_timing(gif, is_wiped) &&
                   EGifPutImageDesc(gif->encoder, patch.x, patch.y, patch.w, patch.h, false, NULL);
    for (int y = patch.y; is_well && y < patch.y + patch.h; y++)
        is_well = write_row(gif, y * gif->whole.w + patch.x, patch.w, is_wiped);
    gif->failed = !is_well;
    gif->unshown = is_wiped ? patch : (Patch){0};
}

bool gif_add(Gif *gif, const Bytes *entries, double seconds) {
    assert(entries->size == (size_t)gif->whole.w * (size_t)gif->whole.h);
    const Patch difference = find_difference(gif, entries->at);
    if (difference.w > 0 && gif->seconds > 0)
        write_held(gif, find_clearing(gif, entries->at, difference));
    const int start = difference.y * gif->whole.w;
    memcpy(&gif->held[start], &entries->at[start], (size_t)difference.h * (size_t)gif->whole.w);
    gif->unshown = patch_joining(gif->unshown, difference);
    gif->seconds += seconds;
    return !gif->failed;
}

bool gif_close(Gif *gif) {
    /* The loop begins again on a clear screen. */
    if (gif->seconds > 0)
        write_held(gif, gif->has_clear ? gif->whole : (Patch){0});
    free(gif->held);
    free(gif->shown);
    free(gif->row);
    return gif->encoder && EGifCloseFile(gif->encoder, NULL) && !gif->failed;
}
