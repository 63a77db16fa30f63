#include "base/file.h"

#include <string.h>

#include "base/utf8.h"

/* What Windows-1252 has at 0x80 to 0x9F; elsewhere it agrees with Unicode. */
static const uint16_t windows_1252[32] = {0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021,
                                          0x02C6, 0x2030, 0x0160, 0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD,
                                          0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
                                          0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};

typedef enum { ENCODING_BYTES, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

/* Without a mark, UTF-16 shows in the zero halves of its first two characters. */
static Encoding guess_encoding(const unsigned char *bytes, size_t length)
{
    if (length < 2 || length % 2)
        return ENCODING_BYTES;
    if (bytes[0] == 0xFF && bytes[1] == 0xFE)
        return ENCODING_UTF16_LITTLE;
    if (bytes[0] == 0xFE && bytes[1] == 0xFF)
        return ENCODING_UTF16_BIG;
    if (length >= 4 && bytes[0] && !bytes[1] && bytes[2] && !bytes[3])
        return ENCODING_UTF16_LITTLE;
    if (length >= 4 && !bytes[0] && bytes[1] && !bytes[2] && bytes[3])
        return ENCODING_UTF16_BIG;
    return ENCODING_BYTES;
}

static uint32_t utf16_unit(const unsigned char *bytes, Encoding encoding)
{
    return encoding == ENCODING_UTF16_BIG ? bytes[0] * 256U + bytes[1] : bytes[1] * 256U + bytes[0];
}

static void add_utf16(const unsigned char *bytes, size_t length, Encoding encoding, Text *utf8)
{
    for (size_t at = 0; at < length; at += 2) {
        uint32_t code = utf16_unit(bytes + at, encoding);
        uint32_t next = at + 2 < length ? utf16_unit(bytes + at + 2, encoding) : 0;
        if ((code & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
            code = 0x10000 + ((code & 0x3FF) << 10) + (next & 0x3FF);
            at += 2;
        }
        utf8_add(utf8, (code & ~0x7FFU) == 0xD800 ? 0xFFFD : code);
    }
}

/* Byte by byte, because text pasted from mail mixes the two encodings. */
static void add_mending(const char *bytes, size_t length, Text *utf8)
{
    for (size_t at = 0; at < length;) {
        size_t valid = utf8_valid_length(bytes + at, length - at);
        text_add_bytes(utf8, bytes + at, valid);
        at += valid;
        if (at < length) {
            unsigned char byte = (unsigned char)bytes[at++];
            utf8_add(utf8, byte < 0xA0 ? windows_1252[byte - 0x80] : byte);
        }
    }
}

static void drop_mark_and_returns(Text *content)
{
    char *bytes = content->bytes;
    size_t kept = 0;
    for (size_t at = strncmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0; at < content->length; at++) {
        if (bytes[at] != '\r')
            bytes[kept++] = bytes[at];
        else if (bytes[at + 1] != '\n' && !(bytes[at + 1] == '\r' && bytes[at + 2] == '\n'))
            bytes[kept++] = '\n';
    }
    bytes[kept] = '\0';
    content->length = kept;
}

bool file_decode(Text *content, const char *path, Error *error)
{
    text_add(content, "");
    const unsigned char *bytes = (const unsigned char *)content->bytes;
    Encoding encoding = guess_encoding(bytes, content->length);
    if (encoding != ENCODING_BYTES) {
        Text utf8 = {0};
        add_utf16(bytes, content->length, encoding, &utf8);
        text_free(content);
        *content = utf8;
    }
    if (strlen(text_string(content)) != content->length)
        return error_at(error, (Place){.file = path}, "this is binary data, not text");
    if (utf8_valid_length(content->bytes, content->length) != content->length) {
        Text utf8 = {0};
        add_mending(content->bytes, content->length, &utf8);
        text_free(content);
        *content = utf8;
    }
    drop_mark_and_returns(content);
    return true;
}
