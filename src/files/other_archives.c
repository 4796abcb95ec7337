#include "other_archives.h"

#include <string.h>

#include "report.h"

#define BYTES(text) text, sizeof(text) - 1

static const struct {
    size_t offset;
    const char *mark;
    size_t length;
    const char *advice;
} archives[] = {{0, BYTES("PK\3\4"), "it is a zip archive: unpack it with unzip"},
                {0, BYTES("\3757zXZ\0"), "it is an xz archive: unpack it with xz -d"},
                {4, BYTES("1AY&SY"), "it is a bzip2 archive: unpack it with bzip2 -d"},
                {0, BYTES("\50\265\57\375"), "it is a zstd archive: unpack it with zstd -d"},
                {0, BYTES("7z\274\257\47\34"), "it is a 7z archive: unpack it with 7z x"},
                {0, BYTES("Rar!\32\7"), "it is a RAR archive: unpack it with unrar x"},
                {257, BYTES("ustar\0"), "it is a tar archive: unpack it with tar -xf"},
                {257, BYTES("ustar  \0"), "it is a tar archive: unpack it with tar -xf"}};

const char *xo_other_archive(const char *start, size_t length)
{
    for (size_t i = 0; i < XO_COUNT(archives); i++)
        if (archives[i].offset + archives[i].length <= length &&
            memcmp(start + archives[i].offset, archives[i].mark, archives[i].length) == 0)
            return archives[i].advice;
    return NULL;
}
