/* lscpu: "Name: value" lines, flat or indented. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "evidence/readers/machines/machine_table.h"
#include "model/machines/processor.h"

enum { LINES_TO_SHOW_CPUS = 8, LINES_TO_SHOW_THREADS = 16, LONGEST_NAME = 48 };

typedef struct {
    Topology topology;
    NodeSizes nodes;
    uint32_t online, sockets, socket_cores, clusters, stated_nodes, last_caches;
    const char *firmware_model;
    double most_megahertz, present_megahertz;
} LscpuFields;

/* Of any alphabet: some releases translate only a few of the names. */
static bool opens_with_letter(const char *text)
{
    return isalpha((unsigned char)*text) || !isascii((unsigned char)*text);
}

static bool is_field(const char *line)
{
    line = skip_blanks(line);
    const char *colon = strchr(line, ':');
    return opens_with_letter(line) && colon && colon - line < LONGEST_NAME && !line_command(line);
}

static bool has_field_within(const Source *source, size_t at, size_t lines, const char *name)
{
    for (size_t i = 0; i < lines; i++)
        if (line_after(source_line(source, at + i), name))
            return true;
    return false;
}

static bool starts(const Source *source, size_t at)
{
    const char *line = source_line(source, at);
    return (line_after(line, "Architecture:") || line_after(line, "CPU op-mode") ||
            line_after(line, "CPU(s):")) &&
           has_field_within(source, at, 2 * (size_t)LINES_TO_SHOW_CPUS, "CPU(s):") &&
           has_field_within(source, at, 2 * (size_t)LINES_TO_SHOW_THREADS, "Thread(s) per core:");
}

static bool read_number(const char **at, unsigned long *number)
{
    if (!isdigit((unsigned char)**at))
        return false;
    char *end;
    *number = strtoul(*at, &end, 10);
    *at = end;
    return *number < UINT16_MAX;
}

/* As in "0-27,224-251" or "0-62:2". */
static bool count_list(const char *list, uint32_t *count)
{
    for (*count = 0; *list && *count <= LIMIT_CPUS; list = skip_blanks(list + (*list == ','))) {
        unsigned long first, last, stride = 1;
        if (!read_number(&list, &first))
            return false;
        last = first;
        if (*list == '-' && (list++, !read_number(&list, &last)))
            return false;
        if (*list == ':' && (list++, !read_number(&list, &stride)))
            return false;
        if (last < first || stride == 0)
            return false;
        *count += (uint32_t)((last - first) / stride + 1);
    }
    return *count <= LIMIT_CPUS;
}

/* lscpu prints "-" for a count that it does not know. */
static bool read_count(Scan *scan, const char *name, uint32_t *count, Error *error)
{
    const char *value = line_after(scan_line(scan), name);
    double number;
    if (!value || strcmp(value, "-") == 0)
        return true;
    if (!word_count(word_of(value), &number) || number > LIMIT_CPUS)
        return error_at(error, scan_place(scan),
                        "%s must be a whole number up to %d, the limit on CPUs, not \"%.40s\"", name,
                        LIMIT_CPUS, value);
    *count = *count ? *count : (uint32_t)number;
    return true;
}

static bool read_lists(Scan *scan, LscpuFields *listing, Error *error)
{
    const char *line = scan_line(scan), *colon = strchr(line, ':');
    bool is_node = memmem(line, (size_t)(colon - line), "NUMA", 4) &&
                   line + strcspn(line, "0123456789") < colon &&
                   (line_after(line, "NUMA node") || isdigit((unsigned char)*skip_blanks(colon + 1)));
    if (!is_node && !line_after(line, "On-line CPU(s) list:"))
        return true;
    uint32_t count;
    if (!count_list(skip_blanks(colon + 1), &count))
        return error_at(error, scan_place(scan), "expected a list of at most %d CPUs, such as 0-7,16-23",
                        LIMIT_CPUS);
    if (is_node)
        node_sizes_add(&listing->nodes, count);
    else
        listing->online = count;
    return true;
}

/* "512 MiB (16 instances)" */
static uint32_t count_instances(const char *value)
{
    const char *cursor = strchr(value, '(');
    double count;
    return cursor && (cursor++, word_count(word_next(&cursor), &count)) && count <= LIMIT_CPUS
               ? (uint32_t)count
               : 0;
}

static bool read_field(Scan *scan, LscpuFields *listing, Error *error)
{
    const char *line = scan_line(scan), *value;
    if ((value = line_after(line, "Model name:")) && !listing->topology.model && strcmp(value, "-") != 0)
        listing->topology.model = scan_keep(scan, word_of(value));
    if ((value = line_after(line, "BIOS Model name:")) && !listing->firmware_model)
        listing->firmware_model = scan_keep(scan, word_of(value));
    if ((value = line_after(line, "L3 cache:")) || (value = line_after(line, "L3:")))
        listing->last_caches = count_instances(value);
    if ((value = line_after(line, "CPU max MHz:")))
        word_decimal(word_of(value), &listing->most_megahertz);
    if ((value = line_after(line, "CPU MHz:")))
        word_decimal(word_of(value), &listing->present_megahertz);
    return read_count(scan, "CPU(s):", &listing->topology.cpus, error) &&
           read_count(scan, "Thread(s) per core:", &listing->topology.smt, error) &&
           read_count(scan, "Socket(s):", &listing->sockets, error) &&
           read_count(scan, "CPU socket(s):", &listing->sockets, error) &&
           read_count(scan, "Core(s) per socket:", &listing->socket_cores, error) &&
           read_count(scan, "Cluster(s):", &listing->clusters, error) &&
           read_count(scan, "NUMA node(s):", &listing->stated_nodes, error) &&
           read_lists(scan, listing, error);
}

/* Long values, such as the flags, are wrapped by lscpu or by mail, so a few other lines do not end it. */
static bool goes_on(const Scan *scan)
{
    enum { WRAPPED_LINES = 40 };
    for (size_t i = 0; i < WRAPPED_LINES; i++) {
        const char *line = source_line(scan->source, scan->at + i);
        const Reader *other =
            scan->reader_starting ? scan->reader_starting(scan->source, scan->at + i) : NULL;
        if (other && other != scan->reader)
            return false;
        if (is_field(line))
            return !line_after(line, "Architecture:") && !line_after(line, "available:");
        if (line_command(line) ||
            (*line ? *line == '#' || !isalnum((unsigned char)*skip_blanks(line)) : i > 0))
            return false;
    }
    return false;
}

/* 0 if they cannot be shared equally. */
static uint32_t cores_in_each(Topology *topology, uint32_t groups)
{
    bool divides = groups && topology_cores(topology) % groups == 0;
    topology->is_irregular |= groups && !divides;
    return divides ? topology_cores(topology) / groups : 0;
}

static void finish_topology(LscpuFields *listing)
{
    Topology *topology = &listing->topology;
    topology->cpus = listing->online ? listing->online : topology->cpus;
    if (topology->cpus % topology_smt(topology) != 0) {
        topology->is_irregular = true;
        topology->smt = 1;
    }
    bool lists_all = listing->nodes.cpus == topology->cpus;
    topology->node_count = lists_all ? listing->nodes.count : listing->stated_nodes;
    if (!listing->sockets && listing->socket_cores && topology_cores(topology) % listing->socket_cores == 0)
        listing->sockets = topology_cores(topology) / listing->socket_cores;
    topology->package_cores = cores_in_each(topology, listing->sockets);
    topology->is_irregular |= listing->nodes.differ;
    topology->node_cores = listing->nodes.differ ? 0 : cores_in_each(topology, topology->node_count);
    if (listing->last_caches && topology_cores(topology) % listing->last_caches == 0)
        topology_add_dies(topology, topology_cores(topology) / listing->last_caches);
    topology_add_sockets(topology);
    if (listing->clusters > 1)
        topology_add_tier(topology, "die", cores_in_each(topology, listing->clusters));
}

/* The firmware's version, part number and clock: "AWS Graviton2 AWS Graviton2 CPU @ 2.5GHz". */
static Word without_repeat(const char *firmware_model)
{
    Word name = word_before(word_of(firmware_model), " CPU @"), half = {name.text, name.length / 2};
    return name.length % 2 && word_equals(half, (Word){name.text + half.length + 1, half.length}) ? half
                                                                                                  : name;
}

/* On Arm the kernel names only the design of the cores, which several makers' processors share. Elsewhere the
 * firmware adds nothing, and a virtual machine's makes up its clock. */
static void prefer_firmware_model(Scan *scan, LscpuFields *listing)
{
    const char *design = listing->topology.model;
    if ((!design || line_after(design, "Neoverse") || line_after(design, "Cortex")) &&
        processor_model(scan->arena, listing->firmware_model).generation)
        listing->topology.model = scan_keep(scan, without_repeat(listing->firmware_model));
    else
        listing->firmware_model = NULL;
}

static void offer_clocks(Scan *scan, Evidence *table, const LscpuFields *listing)
{
    scan_offer_rated_clock(scan, table, listing->topology.model);
    scan_offer_clock(scan, table, listing->most_megahertz * 1e6, ORIGIN_PUBLISHED, "the highest clock");
    scan_offer_rated_clock(scan, table, listing->firmware_model);
    scan_offer_clock(scan, table, listing->present_megahertz * 1e6, ORIGIN_PUBLISHED,
                     "the clock at the time");
}

static bool read_lscpu(Scan *scan, Error *error)
{
    Evidence *table = scan_add_table(scan);
    LscpuFields listing = {0};
    do {
        if (is_field(scan_line(scan)) && !read_field(scan, &listing, error))
            return false;
        scan->at++;
    } while (scan_more(scan) && goes_on(scan));
    if (!listing.topology.cpus)
        return error_at(error, table->place,
                        "lscpu's output gives no number of CPUs; keep its \"CPU(s):\" line");
    finish_topology(&listing);
    if (listing.firmware_model)
        prefer_firmware_model(scan, &listing);
    if (!listing.sockets && !listing.clusters)
        notes_add(scan->notes, table->place,
                  "this does not say how many sockets there are; if it is translated or cut short, give all "
                  "that LC_ALL=C lscpu prints");
    scan_add_topology(scan, table, &listing.topology);
    if (listing.nodes.count)
        scan_add_metric(scan, table, "first_node_cpus", listing.nodes.first);
    offer_clocks(scan, table, &listing);
    return true;
}

const Reader lscpu_reader = {"lscpu", "lscpu", starts, read_lscpu};
