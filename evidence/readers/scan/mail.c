#include "evidence/readers/scan/mail.h"

#include <ctype.h>
#include <gmime/gmime.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* GMime starts GPGME, which would have the whole process ignore SIGPIPE. */
static void start_gmime(void)
{
    struct sigaction before;
    sigaction(SIGPIPE, NULL, &before);
    g_mime_init();
    sigaction(SIGPIPE, &before, NULL);
}

static void add_attachment(GMimePart *part, Text *text)
{
    GMimeStream *stream = g_mime_stream_mem_new();
    g_mime_data_wrapper_write_to_stream(g_mime_part_get_content(part), stream);
    const GByteArray *bytes = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(stream));
    if (bytes->len && g_utf8_validate_len((const char *)bytes->data, bytes->len, NULL))
        text_add_bytes(text, bytes->data, bytes->len);
    g_object_unref(stream);
}

static void add_part(GMimeObject *part, Text *text)
{
    if (GMIME_IS_TEXT_PART(part)) {
        char *decoded = g_mime_text_part_get_text(GMIME_TEXT_PART(part));
        text_add(text, decoded ? decoded : "");
        g_free(decoded);
    } else {
        add_attachment(GMIME_PART(part), text);
    }
    text_add(text, "\n\n");
}

/* HTML beside other parts only repeats one of them, unless it is attached. */
static void add_message(GMimeMessage *message, Text *text)
{
    GMimePartIter *parts = g_mime_part_iter_new(GMIME_OBJECT(message));
    for (bool more = g_mime_part_iter_is_valid(parts); more; more = g_mime_part_iter_next(parts)) {
        GMimeObject *part = g_mime_part_iter_get_current(parts);
        if (GMIME_IS_PART(part) && g_mime_part_get_content(GMIME_PART(part)) &&
            !(text->length && !g_mime_part_is_attachment(GMIME_PART(part)) &&
              g_mime_content_type_is_type(g_mime_object_get_content_type(part), "text", "html")))
            add_part(part, text);
    }
    g_mime_part_iter_free(parts);
}

/* RFC 2045 has a decoder drop blanks at the end of a line, which GMime leaves to its caller. */
static GMimeStream *trimmed_lines(const Text *content)
{
    GMimeStream *stream = g_mime_stream_mem_new();
    for (const char *line = content->bytes; *line;) {
        size_t length = strcspn(line, "\r\n"), kept = length;
        while (kept && isblank((unsigned char)line[kept - 1]))
            kept--;
        g_mime_stream_write(stream, line, kept);
        g_mime_stream_write(stream, "\n", 1);
        line += length + (line[length] == '\r');
        line += *line == '\n';
    }
    g_mime_stream_reset(stream);
    return stream;
}

static void add_messages(const Text *content, Text *text)
{
    static pthread_once_t started = PTHREAD_ONCE_INIT;
    pthread_once(&started, start_gmime);
    GMimeStream *stream = trimmed_lines(content);
    GMimeParser *parser = g_mime_parser_new_with_stream(stream);
    if (strncmp(content->bytes, "From ", strlen("From ")) == 0)
        g_mime_parser_set_format(parser, GMIME_FORMAT_MBOX);
    for (GMimeMessage *message;
         !g_mime_parser_eos(parser) && (message = g_mime_parser_construct_message(parser, NULL));) {
        add_message(message, text);
        g_object_unref(message);
    }
    g_object_unref(parser);
    g_object_unref(stream);
}

/* Every = must be one of the encoding's own, and one at least must end a line, as none of a tool's does. */
static bool is_quoted_printable(const char *text)
{
    bool ends_a_line = false;
    for (const char *sign = text; (sign = strchr(sign, '=')); sign++) {
        bool breaks = sign[1] == '\n' || sign[1] == '\r';
        if (!breaks && !(isxdigit((unsigned char)sign[1]) && isxdigit((unsigned char)sign[2])))
            return false;
        ends_a_line |= breaks || strncmp(sign, "=20\n", 4) == 0 || strncmp(sign, "=20\r", 4) == 0;
    }
    return ends_a_line;
}

static void add_quoted_printable(const Text *content, Text *text)
{
    GMimeEncoding state;
    g_mime_encoding_init_decode(&state, GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);
    char *decoded = NEW(char, g_mime_encoding_outlen(&state, content->length));
    text_add_bytes(text, decoded, g_mime_encoding_flush(&state, content->bytes, content->length, decoded));
    free(decoded);
}

void mail_decode(Text *content)
{
    const char *bytes = text_string(content);
    Text text = {0};
    if (strcasestr(bytes, "Content-Transfer-Encoding: quoted-printable") ||
        strcasestr(bytes, "Content-Transfer-Encoding: base64"))
        add_messages(content, &text);
    if (!text.length && is_quoted_printable(bytes))
        add_quoted_printable(content, &text);
    text_free(text.length ? content : &text);
    if (text.length)
        *content = text;
}
