/* Which file each process maps where, from perf's side band, so that even a process that lives briefly has
 * names. */
#include <inttypes.h>
#include <linux/perf_event.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "evidence/trace/guest/guest.h"

enum { RING_BYTES = 256 * GUEST_PAGE_BYTES };

/* A record's time follows it. */
typedef union {
    struct perf_event_header header;
    struct {
        struct perf_event_header header;
        uint32_t pid, tid;
        uint64_t start, length, offset;
        char path[];
    } map;
    struct {
        struct perf_event_header header;
        uint32_t pid, parent;
    } fork;
    char bytes[UINT16_MAX];
} Record;

static struct perf_event_mmap_page **rings;
static long ring_count;
static FILE *mappings;

void mappings_open(void)
{
    struct perf_event_attr side_band = {.type = PERF_TYPE_SOFTWARE,
                                        .size = sizeof side_band,
                                        .config = PERF_COUNT_SW_DUMMY,
                                        .sample_type = PERF_SAMPLE_TIME,
                                        .sample_id_all = 1,
                                        .mmap = 1,
                                        .comm = 1,
                                        .comm_exec = 1,
                                        .task = 1};
    ring_count = sysconf(_SC_NPROCESSORS_ONLN);
    rings = calloc((size_t)ring_count, sizeof(void *));
    for (int cpu = 0; rings && cpu < ring_count; cpu++) {
        int event = (int)require(syscall(SYS_perf_event_open, &side_band, -1, cpu, -1, PERF_FLAG_FD_CLOEXEC),
                                 "follow mappings, which needs", "CONFIG_PERF_EVENTS");
        rings[cpu] = mmap(NULL, GUEST_PAGE_BYTES + RING_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, event, 0);
        require(rings[cpu] == MAP_FAILED ? -1 : 0, "map", "perf's ring");
    }
    mappings = result_open(RESULT_MAPPINGS);
}

static void copy_out(const struct perf_event_mmap_page *ring, uint64_t from, size_t length, char *to)
{
    const char *data = (const char *)ring + GUEST_PAGE_BYTES;
    for (size_t i = 0; i < length; i++)
        to[i] = data[(from + i) % RING_BYTES];
}

static void write_record(const Record *record)
{
    uint64_t time;
    memcpy(&time, record->bytes + record->header.size - sizeof time, sizeof time);
    if (record->header.type == PERF_RECORD_MMAP && record->map.path[0] == '/' && record->map.path[1] != '/') {
        const char *path = record->map.path;
        path += strncmp(path, NEW_ROOT "/", strlen(NEW_ROOT "/")) == 0 ? strlen(NEW_ROOT) : 0;
        fprintf(mappings, "map %" PRIx64 " %x %" PRIx64 " %" PRIx64 " %" PRIx64 " %.*s\n", time,
                record->map.pid, record->map.start, record->map.length, record->map.offset,
                (int)strcspn(path, "\n"), path);
    } else if (record->header.type == PERF_RECORD_COMM &&
               (record->header.misc & PERF_RECORD_MISC_COMM_EXEC)) {
        fprintf(mappings, "fork %" PRIx64 " %x 0\n", time, record->map.pid);
    } else if (record->header.type == PERF_RECORD_FORK && record->fork.pid != record->fork.parent) {
        fprintf(mappings, "fork %" PRIx64 " %x %x\n", time, record->fork.pid, record->fork.parent);
    }
}

void mappings_drain(void)
{
    static Record record;
    for (long cpu = 0; rings && cpu < ring_count; cpu++) {
        struct perf_event_mmap_page *ring = rings[cpu];
        uint64_t head = __atomic_load_n(&ring->data_head, __ATOMIC_ACQUIRE), tail = ring->data_tail;
        for (; tail < head; tail += record.header.size) {
            copy_out(ring, tail, sizeof record.header, record.bytes);
            copy_out(ring, tail, record.header.size, record.bytes);
            write_record(&record);
        }
        __atomic_store_n(&ring->data_tail, tail, __ATOMIC_RELEASE);
    }
    if (mappings)
        fflush(mappings);
}
