/* gzip and xz behind one interface. */
#ifndef OS_CODEC_H
#define OS_CODEC_H

#include <errno.h>
#include <lzma.h>
#include <stdbool.h>
#include <stdio.h>
#define ZLIB_CONST
#include <zlib.h>

enum { BUFFER_SIZE = 1 << 16 };

/* A stream can report a failure only through errno. Reading a file gives none of these. */
enum { DAMAGED = EBADMSG, CUT_OFF = ENODATA, ENDLESS = EMSGSIZE, NEEDS_MEMORY = E2BIG };

struct coder;

/* Each function returns 0 or an errno. `step` moves bytes from `in` to `out`, and sets `ended`
 * when the data is whole. */
struct codec {
    const char *ending;
    const char *magic;
    size_t magic_size;
    int (*begin)(struct coder *coder);
    int (*step)(struct coder *coder);
    void (*end)(struct coder *coder);
};

struct coder {
    const struct codec *codec;
    FILE *file;
    bool owned, packing;
    bool last; /* no input follows `in` */
    bool ended;
    int failure;
    const unsigned char *in;
    unsigned char *out;
    size_t in_size, out_size;
    unsigned long long read, unpacked;
    z_stream gzip;
    bool between_members;
    lzma_stream xz;
    unsigned char buffer[BUFFER_SIZE];
};

/* The last row has no ending. It takes text that only begins as a compressed file does. */
extern const struct codec CODECS[];

#endif
