/* Frames to an H.264 MP4, through the ffmpeg program. The process must ignore SIGPIPE. */
#pragma once

#include <stdio.h>

#include "render/output/bytes.h"
#include "render/output/canvas.h"
#include "render/output/safe_file.h"
#include "render/picture/picture.h"

typedef struct {
    int width, height, fps;
    Color background; /* fills the last row or column that makes an odd size even */
} VideoFormat;

typedef struct {
    SafeFile *file; /* whose writer is ffmpeg; its cancel is heard even while that is stuck */
    int pipe;
    FILE *complaints;
    bool is_broken;
} Video;

/* After a success, the caller calls video_close. */
bool video_open(Video *video, SafeFile *file, VideoFormat format, Error *error);
/* The frame is as yuv.h makes it. If it fails but for a cancel, video_close says why. */
bool video_add(Video *video, const Bytes *frame);
/* Unless the video `is_whole`, ffmpeg is stopped at once. */
bool video_close(Video *video, bool is_whole, Error *error);

/* Pixels as a video has them: BT.709 in the limited range, as a plane of brightness and two of
 * colour, with one colour for each square of four pixels.
 * `planes` holds those of the canvas's last pixels, and only what changed is written. False without
 * memory. */
bool yuv_convert(Pixels pixels, Bytes *planes);
