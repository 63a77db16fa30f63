/* Speaking to the plugin. */
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>

#include "evidence/trace/guest/guest.h"

static char *stub;

void marks_send(Mark mark)
{
    void (*call)(const char *);
    memcpy(&call, &stub, sizeof call);
    call(stub + (size_t)mark * MARK_STRIDE);
}

Parcel *marks_parcel(void)
{
    return (Parcel *)(stub + PARCEL_START);
}

static ssize_t send_bytes(void *result, const char *bytes, size_t length)
{
    size_t sent = 0;
    do {
        *marks_parcel() =
            (Parcel){.number = *(GuestResult *)result, .length = (uint32_t)MIN(length - sent, PARCEL_BYTES)};
        memcpy(marks_parcel()->bytes, bytes + sent, marks_parcel()->length);
        marks_send(MARK_SEND);
    } while ((sent += marks_parcel()->length) < length);
    return (ssize_t)length;
}

FILE *result_open(GuestResult result)
{
    static GuestResult numbers[RESULT_COUNT];
    numbers[result] = result;
    send_bytes(&numbers[result], "", 0);
    return fopencookie(&numbers[result], "w", (cookie_io_functions_t){.write = send_bytes});
}

size_t input_copy(uint32_t number, FILE *to)
{
    for (*marks_parcel() = (Parcel){.number = number};; marks_parcel()->offset += marks_parcel()->length) {
        marks_send(MARK_FETCH);
        if (marks_parcel()->length == 0)
            return marks_parcel()->offset;
        fwrite(marks_parcel()->bytes, 1, marks_parcel()->length, to);
    }
}

char *marks_new_page(void)
{
    return mmap(NULL, GUEST_PAGE_BYTES, PROT_READ | PROT_WRITE | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1,
                0);
}

void marks_open(char *page)
{
    stub = memcpy(page, marker_stubs[OWN_ARCHITECTURE], MARKER_BYTES);
    __builtin___clear_cache(stub, stub + MARKER_BYTES);
}
