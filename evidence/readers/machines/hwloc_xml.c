/* The XML that hwloc's lstopo writes. */
#include <hwloc.h>
#include <stdlib.h>
#include <string.h>

#include "evidence/readers/machines/hwloc_topology.h"
#include "evidence/readers/machines/machine_table.h"

/* hwloc recurses into nested objects. */
enum { DEEPEST_NESTING = 64, NEWEST_FORMAT = HWLOC_API_VERSION >> 16 };

static bool starts(const Source *source, size_t at)
{
    return line_after(source_line(source, at), "<topology") != NULL;
}

static bool check_format(Scan *scan, Error *error)
{
    const char *version = strstr(scan_line(scan), "version=\"");
    long format = version ? strtol(version + strlen("version=\""), NULL, 10) : 1;
    if (format > NEWEST_FORMAT)
        return error_at(
            error, scan_place(scan),
            "this is hwloc's XML format %ld, which hwloc %s cannot load; write it again with `lstopo "
            "--export-xml-flags v2 FILE.xml`",
            format, HWLOC_VERSION);
    return true;
}

static bool nests_too_deep(const char *xml)
{
    long depth = 0;
    for (const char *at = xml; (at = strpbrk(at, "<>")) && depth <= DEEPEST_NESTING; at++)
        depth += *at == '>' ? -(at > xml && at[-1] == '/') : at[1] == '/' ? -(depth > 0) : 1;
    return depth > DEEPEST_NESTING;
}

static bool read_hwloc(Scan *scan, Error *error)
{
    Evidence *table = scan_add_table(scan);
    if (!check_format(scan, error))
        return false;
    size_t first = scan->at;
    while (scan_more(scan) && !strstr(scan_line(scan), "</topology>"))
        scan->at++;
    if (!scan_more(scan))
        return error_at(error, table->place, "<topology> is never closed; was the file cut short?");
    Text xml = {0};
    source_join(scan->source, first, ++scan->at, &xml);
    Topology topology;
    bool read =
        nests_too_deep(text_string(&xml))
            ? error_at(error, table->place, "objects nest more than %d deep, which is the limit",
                       DEEPEST_NESTING)
            : topology_from_xml(scan->arena, skip_blanks(text_string(&xml)), table->place, &topology, error);
    text_free(&xml);
    if (read)
        scan_add_topology(scan, table, &topology);
    return read;
}

const Reader hwloc_reader = {"hwloc", "hwloc XML", starts, read_hwloc};
