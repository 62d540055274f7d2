/* Streams that unpack gzip and xz as they are read, and pack them as they are written. */
#include "os/compressed.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "os/codec.h"

/* Formulas and proofs shrink by 3 to 50 times, and a decompression bomb by 500 times or more. */
enum { ALWAYS_UNPACKED = 1 << 26, RATIO_MAX = 200 };

static void refill(struct coder *coder) {
    errno = 0;
    coder->in = coder->buffer;
    coder->in_size = fread(coder->buffer, 1, sizeof coder->buffer, coder->file);
    coder->last = coder->in_size < sizeof coder->buffer;
    if (ferror(coder->file))
        coder->failure = errno ? errno : EIO;
}

static ssize_t unpack(void *cookie, char *bytes, size_t size) {
    struct coder *coder = cookie;
    size = size < BUFFER_SIZE ? size : BUFFER_SIZE;
    coder->out = (unsigned char *)bytes;
    coder->out_size = size;
    while (!coder->failure && !coder->ended && coder->out_size == size) {
        if (!coder->in_size && !coder->last)
            refill(coder);
        const size_t before = coder->in_size;
        if (!coder->failure)
            coder->failure = coder->codec->step(coder);
        coder->read += before - coder->in_size;
    }
    coder->unpacked += size - coder->out_size;
    if (coder->unpacked > ALWAYS_UNPACKED && coder->unpacked / RATIO_MAX > coder->read)
        coder->failure = ENDLESS;
    errno = coder->failure;
    return coder->failure ? -1 : (ssize_t)(size - coder->out_size);
}

static void pack_input(struct coder *coder) {
    while (!coder->failure && (coder->last ? !coder->ended : coder->in_size > 0)) {
        coder->out = coder->buffer;
        coder->out_size = sizeof coder->buffer;
        coder->failure = coder->codec->step(coder);
        const size_t size = sizeof coder->buffer - coder->out_size;
        if (!coder->failure && fwrite(coder->buffer, 1, size, coder->file) != size)
            coder->failure = errno ? errno : EIO;
    }
}

static ssize_t pack(void *cookie, const char *bytes, size_t size) {
    struct coder *coder = cookie;
    for (size_t done = 0; done < size && !coder->failure; done += BUFFER_SIZE) {
        coder->in = (const unsigned char *)bytes + done;
        coder->in_size = size - done < BUFFER_SIZE ? size - done : BUFFER_SIZE;
        pack_input(coder);
    }
    if (coder->failure)
        errno = coder->failure;
    return coder->failure ? 0 : (ssize_t)size;
}

static int finish(void *cookie) {
    struct coder *coder = cookie;
    if (coder->packing) {
        coder->last = true;
        pack_input(coder);
    }
    int failure = coder->failure;
    if (coder->codec->end)
        coder->codec->end(coder);
    if (coder->owned && fclose(coder->file) != 0 && !failure)
        failure = errno;
    free(coder);
    if (failure)
        errno = failure;
    return failure ? EOF : 0;
}

static FILE *give_up(FILE *file, bool owned) {
    const int cause = errno;
    if (owned)
        fclose(file);
    errno = cause;
    return NULL;
}

/* Takes the coder, also when it fails. */
static FILE *open_coder(struct coder *coder) {
    if (!coder->failure && coder->codec->begin)
        coder->failure = coder->codec->begin(coder);
    const cookie_io_functions_t functions = {.read = unpack, .write = pack, .close = finish};
    FILE *stream =
        coder->failure ? NULL : fopencookie(coder, coder->packing ? "w" : "r", functions);
    if (!stream) {
        coder->failure = coder->failure ? coder->failure : ENOMEM;
        finish(coder);
    }
    return stream;
}

FILE *compressed_reader(FILE *source, bool owned) {
    if (!source)
        return NULL;
    const int first = getc(source);
    if (first == EOF)
        return ferror(source) ? give_up(source, owned) : source;
    ungetc(first, source);
    const struct codec *codec = CODECS;
    while (codec->ending && (unsigned char)codec->magic[0] != first)
        codec++;
    if (!codec->ending)
        return source;
    struct coder *coder = calloc(1, sizeof *coder);
    if (!coder)
        return give_up(source, owned);
    coder->file = source;
    coder->owned = owned;
    refill(coder);
    /* The buffer began as zeros, so a short file can be compared too. */
    while (memcmp(coder->buffer, codec->magic, codec->magic_size) != 0)
        codec++;
    coder->codec = codec;
    return open_coder(coder);
}

static const char *own_message(int cause) {
    switch (cause) {
    case DAMAGED:
        return "the compressed data is damaged";
    case CUT_OFF:
        return "the compressed data is cut off";
    case ENDLESS:
        return "it unpacks to over 64 MB and over 200 times its size; if that is meant, unpack it "
               "first";
    case NEEDS_MEMORY:
        return "unpacking it needs over 256 MB of memory; unpack it first";
    default:
        return NULL;
    }
}

cc_status compressed_read_status(int cause) {
    return own_message(cause) ? CC_BAD_INPUT : CC_SYSTEM;
}

const char *compressed_read_message(int cause) {
    return own_message(cause) ? own_message(cause) : strerror(cause);
}

static const struct codec *codec_for_name(const char *name) {
    const char *ending = strrchr(name, '.');
    for (const struct codec *codec = CODECS; ending && codec->ending; codec++)
        if (strcasecmp(ending, codec->ending) == 0)
            return codec;
    return NULL;
}

FILE *compressed_writer(FILE *sink, const char *name) {
    const struct codec *codec = codec_for_name(name);
    if (!sink || !codec)
        return sink;
    struct coder *coder = calloc(1, sizeof *coder);
    if (!coder)
        return give_up(sink, true);
    coder->codec = codec;
    coder->file = sink;
    coder->owned = coder->packing = true;
    return open_coder(coder);
}

size_t compressed_stem_length(const char *name) {
    const struct codec *codec = codec_for_name(name);
    return strlen(name) - (codec ? strlen(codec->ending) : 0);
}
