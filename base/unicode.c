#include "base/unicode.h"

#include <errno.h>
#include <magic.h>
#include <stdlib.h>
#include <string.h>
#include <uniconv.h>
#include <unistr.h>

#include "base/memory.h"

/* libmagic's verdict, under iconv's name for it. */
static const char *encoding_of(const Text *content)
{
    magic_t magic = magic_open(MAGIC_MIME_ENCODING);
    if (!magic)
        memory_exhausted();
    magic_setparam(magic, MAGIC_PARAM_ENCODING_MAX, &content->length);
    magic_load(magic, "/dev/null"); /* encodings need no database of file types */
    const char *found = magic_buffer(magic, content->bytes, content->length);
    const char *encoding = !found                                           ? "UTF-8"
                           : strstr(found, "utf-16")                        ? "UTF-16"
                           : strstr(found, "8859") || strstr(found, "8bit") ? "WINDOWS-1252"
                                                                            : "UTF-8";
    magic_close(magic);
    return encoding;
}

static void drop_mark_and_returns(Text *content)
{
    char *bytes = content->bytes;
    size_t kept = 0;
    for (size_t at = strncmp(bytes, "\uFEFF", 3) == 0 ? 3 : 0; at < content->length; at++) {
        if (bytes[at] != '\r')
            bytes[kept++] = bytes[at];
        else if (bytes[at + 1] != '\n' && !(bytes[at + 1] == '\r' && bytes[at + 2] == '\n'))
            bytes[kept++] = '\n';
    }
    bytes[kept] = '\0';
    content->length = kept;
}

bool unicode_decode(Text *content, const char *path, Error *error)
{
    text_add(content, "");
    size_t length = 0;
    uint8_t *text = u8_conv_from_encoding(encoding_of(content), iconveh_error, content->bytes,
                                          content->length, NULL, NULL, &length);
    if (!text && errno == ENOMEM)
        memory_exhausted();
    bool is_text = text && !memchr(text, 0, length);
    if (is_text) {
        content->length = 0;
        text_add_bytes(content, text, length);
        drop_mark_and_returns(content);
    }
    free(text);
    return is_text || error_at(error, (Place){.file = path},
                               "this is binary data, or text in an encoding other than UTF-8, Windows-1252 "
                               "or UTF-16 with its byte-order mark; save it as UTF-8");
}

Character unicode_first(const char *text)
{
    ucs4_t code = 0;
    int length = u8_strmbtouc(&code, (const uint8_t *)text);
    return length < 0 ? (Character){UNICODE_STRAY, 1} : (Character){(int32_t)code, (size_t)length};
}

size_t unicode_whole_length(const char *text, size_t most)
{
    size_t length = strnlen(text, most);
    const uint8_t *fault = u8_check((const uint8_t *)text, length);
    return fault ? (size_t)(fault - (const uint8_t *)text) : length;
}

bool unicode_is_unsafe(int32_t code)
{
    return code < 0x20 || (code >= 0x7F && code <= 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069) || code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
}
