/* gzip and xz behind one interface. */
#include "os/codec.h"

#include <string.h>

enum {
    GZIP_WINDOW = MAX_WBITS + 16, /* zlib's way to ask for gzip's header and checksum */
    GZIP_MEMORY_LEVEL = 8,
    XZ_PRESET = 3,
    XZ_MEMORY_MAX = 1 << 28 /* four times what xz -9 needs */
};

static void advance(struct coder *coder, size_t in_left, size_t out_left) {
    coder->in += coder->in_size - in_left;
    coder->out += coder->out_size - out_left;
    coder->in_size = in_left;
    coder->out_size = out_left;
}

static int gzip_begin(struct coder *coder) {
    const int code = coder->packing
                         ? deflateInit2(&coder->gzip, Z_DEFAULT_COMPRESSION, Z_DEFLATED,
                                        GZIP_WINDOW, GZIP_MEMORY_LEVEL, Z_DEFAULT_STRATEGY)
                         : inflateInit2(&coder->gzip, GZIP_WINDOW);
    return code == Z_OK ? 0 : ENOMEM;
}

/* A gzip file may be several members, as `cat a.gz b.gz` makes, and may be padded with zeros. */
static bool gzip_finds_member(struct coder *coder) {
    while (coder->in_size && *coder->in == 0)
        advance(coder, coder->in_size - 1, coder->out_size);
    coder->between_members = !coder->in_size;
    coder->ended = coder->between_members && coder->last;
    return !coder->between_members && inflateReset(&coder->gzip) == Z_OK;
}

static int gzip_step(struct coder *coder) {
    if (coder->between_members && !gzip_finds_member(coder))
        return 0;
    z_stream *gzip = &coder->gzip;
    gzip->next_in = coder->in;
    gzip->avail_in = (uInt)coder->in_size;
    gzip->next_out = coder->out;
    gzip->avail_out = (uInt)coder->out_size;
    const int code = coder->packing ? deflate(gzip, coder->last ? Z_FINISH : Z_NO_FLUSH)
                                    : inflate(gzip, Z_NO_FLUSH);
    advance(coder, gzip->avail_in, gzip->avail_out);
    coder->ended = code == Z_STREAM_END && coder->packing;
    coder->between_members = code == Z_STREAM_END && !coder->packing;
    if (code == Z_OK || code == Z_STREAM_END)
        return 0;
    if (code == Z_BUF_ERROR)
        return coder->last ? CUT_OFF : 0;
    return code == Z_MEM_ERROR ? ENOMEM : DAMAGED;
}

static void gzip_end(struct coder *coder) {
    if (coder->packing)
        deflateEnd(&coder->gzip);
    else
        inflateEnd(&coder->gzip);
}

static int xz_failure(lzma_ret code) {
    switch (code) {
    case LZMA_OK:
    case LZMA_STREAM_END:
        return 0;
    case LZMA_MEM_ERROR:
        return ENOMEM;
    case LZMA_MEMLIMIT_ERROR:
        return NEEDS_MEMORY;
    case LZMA_BUF_ERROR:
        return CUT_OFF;
    default:
        return DAMAGED;
    }
}

static int xz_begin(struct coder *coder) {
    return xz_failure(coder->packing
                          ? lzma_easy_encoder(&coder->xz, XZ_PRESET, LZMA_CHECK_CRC64)
                          : lzma_stream_decoder(&coder->xz, XZ_MEMORY_MAX, LZMA_CONCATENATED));
}

static int xz_step(struct coder *coder) {
    lzma_stream *xz = &coder->xz;
    xz->next_in = coder->in;
    xz->avail_in = coder->in_size;
    xz->next_out = coder->out;
    xz->avail_out = coder->out_size;
    const lzma_ret code = lzma_code(xz, coder->last ? LZMA_FINISH : LZMA_RUN);
    advance(coder, xz->avail_in, xz->avail_out);
    coder->ended = code == LZMA_STREAM_END;
    return xz_failure(code);
}

static void xz_end(struct coder *coder) {
    lzma_end(&coder->xz);
}

static int copy_step(struct coder *coder) {
    const size_t size = coder->in_size < coder->out_size ? coder->in_size : coder->out_size;
    memcpy(coder->out, coder->in, size);
    advance(coder, coder->in_size - size, coder->out_size - size);
    coder->ended = coder->last && !coder->in_size;
    return 0;
}

const struct codec CODECS[] = {
    {".gz", "\x1f\x8b", 2, gzip_begin, gzip_step, gzip_end},
    {".xz", "\xfd\x37zXZ", 6, xz_begin, xz_step, xz_end},
    {NULL, "", 0, NULL, copy_step, NULL},
};
