#include "base/utf8.h"

size_t utf8_read(const char *bytes, size_t length, uint32_t *code)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    *code = length ? (unsigned char)bytes[0] : 0;
    if (*code < 0x80)
        return length > 0;
    size_t size = *code >= 0xF0 ? 4 : *code >= 0xE0 ? 3 : 2;
    if (*code < 0xC0 || *code > 0xF4 || size > length)
        return 0;
    *code &= 0x7FU >> size;
    for (size_t i = 1; i < size; i++) {
        if (((unsigned char)bytes[i] & 0xC0) != 0x80)
            return 0;
        *code = *code << 6 | ((unsigned char)bytes[i] & 0x3FU);
    }
    bool surrogate = (*code & ~0x7FFU) == 0xD800;
    return *code < least[size] || *code > 0x10FFFF || surrogate ? 0 : size;
}

size_t utf8_valid_length(const char *bytes, size_t length)
{
    size_t at = 0;
    for (size_t size = 1; size && at < length; at += size) {
        uint32_t code;
        size = (unsigned char)bytes[at] < 0x80 ? 1 : utf8_read(bytes + at, length - at, &code);
    }
    return at;
}

void utf8_add(Text *text, uint32_t code)
{
    static const unsigned char lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    unsigned char bytes[4];
    for (size_t i = size - 1; i > 0; i--, code >>= 6)
        bytes[i] = (unsigned char)(0x80 | (code & 0x3F));
    bytes[0] = (unsigned char)(lead[size] | code);
    text_add_bytes(text, bytes, size);
}
