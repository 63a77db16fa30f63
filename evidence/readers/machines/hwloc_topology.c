#include "evidence/readers/machines/hwloc_topology.h"

#include <errno.h>
#include <hwloc.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/process.h"

enum { LONGEST_LOAD_SECONDS = 30 };

/* The cores that count, in hwloc's order. Where it knows of no cores, each CPU is one. */
typedef struct {
    hwloc_topology_t hwloc;
    hwloc_obj_t *cores;
    size_t count;
} Cores;

static Cores cores_list(Arena *arena, hwloc_topology_t hwloc)
{
    Cores cores = {.hwloc = hwloc};
    for (hwloc_obj_t cpu = NULL; (cpu = hwloc_get_next_obj_by_type(hwloc, HWLOC_OBJ_PU, cpu));) {
        hwloc_obj_t core = hwloc_get_ancestor_obj_by_type(hwloc, HWLOC_OBJ_CORE, cpu);
        core = core ? core : cpu;
        if (!cores.count || cores.cores[cores.count - 1] != core)
            *ARENA_PUSH(arena, cores.cores, cores.count) = core;
    }
    return cores;
}

static uint32_t cores_within(const Cores *cores, hwloc_const_cpuset_t set)
{
    uint32_t count = 0;
    for (size_t i = 0; i < cores->count; i++)
        count += hwloc_bitmap_isincluded(cores->cores[i]->cpuset, set) != 0;
    return count;
}

/* How many cores each object at `depth` holds; 0 unless that is the same for all, and covers all cores. */
static uint32_t cores_in_each(const Cores *cores, int depth, Topology *topology)
{
    uint32_t size = 0;
    size_t covered = 0;
    hwloc_const_cpuset_t last = NULL;
    for (hwloc_obj_t object = NULL; (object = hwloc_get_next_obj_by_depth(cores->hwloc, depth, object));) {
        uint32_t within = cores_within(cores, object->cpuset);
        if (within == 0 || (last && hwloc_bitmap_isequal(last, object->cpuset)))
            continue;
        if (size && within != size) {
            topology->is_irregular = true;
            return 0;
        }
        size = within;
        covered += within;
        last = object->cpuset;
    }
    return covered == cores->count ? size : 0;
}

static void read_cpus(Arena *arena, const Cores *cores, Topology *topology)
{
    uint32_t smt = UINT32_MAX;
    for (size_t i = 0; i < cores->count; i++) {
        uint32_t siblings = (uint32_t)hwloc_bitmap_weight(cores->cores[i]->cpuset);
        topology->is_irregular |= i > 0 && siblings != smt;
        smt = siblings && siblings < smt ? siblings : smt;
    }
    topology->smt = smt > LIMIT_CPUS ? 1 : smt;
    topology->cpus = (uint32_t)cores->count * topology->smt;
    uint32_t *numbers = ARENA_NEW(arena, uint32_t, topology->cpus);
    for (size_t i = 0; i < cores->count; i++) {
        int cpu = -1;
        for (uint32_t sibling = 0; sibling < topology->smt; sibling++) {
            cpu = hwloc_bitmap_next(cores->cores[i]->cpuset, cpu);
            numbers[i * topology->smt + sibling] = (uint32_t)cpu;
        }
    }
    topology->system_cpus = numbers;
}

/* Outermost first, so that of two groupings of one size the one that people speak of gives the name. */
static void read_tiers(Arena *arena, const Cores *cores, Topology *topology)
{
    int package_depth = hwloc_get_type_depth(cores->hwloc, HWLOC_OBJ_PACKAGE);
    topology->package_cores = package_depth > 0 ? cores_in_each(cores, package_depth, topology) : 0;
    topology->node_cores = cores_in_each(cores, HWLOC_TYPE_DEPTH_NUMANODE, topology);
    topology_add_sockets(topology);
    for (int depth = 1; depth < cores->cores[0]->depth; depth++) {
        uint32_t size = cores_in_each(cores, depth, topology);
        if (size < 2)
            continue;
        hwloc_obj_type_t type = hwloc_get_depth_type(cores->hwloc, depth);
        const char *name = type == HWLOC_OBJ_DIE            ? "die"
                           : type == HWLOC_OBJ_L3CACHE      ? "cache"
                           : size > topology->package_cores ? arena_format(arena, "group-%u", size)
                                                            : arena_format(arena, "cluster-%u", size);
        topology_add_tier(topology, name, size);
    }
}

static void copy_distances(Arena *arena, const struct hwloc_distances_s *found, Topology *topology)
{
    unsigned *nodes = NULL;
    size_t count = 0;
    for (unsigned i = 0; i < found->nbobjs; i++)
        if (found->objs[i] && !hwloc_bitmap_iszero(found->objs[i]->cpuset))
            *ARENA_PUSH(arena, nodes, count) = i;
    double *distances = ARENA_NEW(arena, double, count *count);
    for (size_t from = 0; from < count; from++)
        for (size_t to = 0; to < count; to++)
            distances[from * count + to] = (double)found->values[nodes[from] * found->nbobjs + nodes[to]];
    topology->distances = distances;
    topology->node_count = (uint32_t)count;
}

static void read_distances(Arena *arena, hwloc_topology_t hwloc, Topology *topology)
{
    struct hwloc_distances_s *found = NULL;
    unsigned room = 1;
    if (hwloc_distances_get_by_type(hwloc, HWLOC_OBJ_NUMANODE, &room, &found,
                                    HWLOC_DISTANCES_KIND_MEANS_LATENCY, 0) != 0 ||
        room == 0)
        return;
    copy_distances(arena, found, topology);
    hwloc_distances_release(hwloc, found);
}

/* The longest line of any data cache, since that is the unit of coherence. */
static void read_processor(Arena *arena, hwloc_obj_t core, Topology *topology)
{
    for (hwloc_obj_t object = core; object; object = object->parent) {
        const char *model = hwloc_obj_get_info_by_name(object, "CPUModel");
        if (model && !topology->model)
            topology->model = arena_text(arena, model);
        if (hwloc_obj_type_is_dcache(object->type) && object->attr->cache.linesize > topology->line_bytes)
            topology->line_bytes = object->attr->cache.linesize;
    }
}

static bool read_loaded(Arena *arena, hwloc_topology_t hwloc, Place place, Topology *topology, Error *error)
{
    *topology = (Topology){0};
    int cpus = hwloc_get_nbobjs_by_type(hwloc, HWLOC_OBJ_PU);
    if (cpus > LIMIT_CPUS)
        return error_at(error, place, "the topology has %d CPUs; the limit is %d", cpus, LIMIT_CPUS);
    Cores cores = cores_list(arena, hwloc);
    if (cores.count == 0)
        return error_at(error, place, "the topology has no CPUs");
    read_cpus(arena, &cores, topology);
    read_tiers(arena, &cores, topology);
    read_distances(arena, hwloc, topology);
    read_processor(arena, cores.cores[0], topology);
    return true;
}

static bool load_host(hwloc_topology_t hwloc)
{
    hwloc_cpuset_t allowed = hwloc_bitmap_alloc();
    bool loaded = allowed && hwloc_topology_load(hwloc) == 0;
    if (loaded && hwloc_topology_is_thissystem(hwloc) &&
        hwloc_get_cpubind(hwloc, allowed, HWLOC_CPUBIND_THREAD) == 0)
        loaded = hwloc_topology_restrict(hwloc, allowed, HWLOC_RESTRICT_FLAG_REMOVE_CPULESS) == 0;
    hwloc_bitmap_free(allowed);
    return loaded;
}

bool topology_of_host(Arena *arena, Topology *topology, Error *error)
{
    hwloc_topology_t hwloc;
    if (hwloc_topology_init(&hwloc) != 0)
        memory_exhausted();
    bool read = load_host(hwloc)
                    ? read_loaded(arena, hwloc, NO_PLACE, topology, error)
                    : error_failed(error, "hwloc cannot find this host's topology: %s", strerror(errno));
    hwloc_topology_destroy(hwloc);
    return read;
}

static bool load_xml(hwloc_topology_t hwloc, const char *xml)
{
    return hwloc_topology_set_xmlbuffer(hwloc, xml, (int)strlen(xml) + 1) == 0 &&
           hwloc_topology_load(hwloc) == 0;
}

static bool refuse_xml(Place place, Error *error)
{
    return error_at(error, place, "hwloc cannot load this XML; write it again with `lstopo FILE.xml`");
}

/* hwloc trusts its XML, and crashes on some that lacks an attribute. So a child tries it first. */
static bool survives_xml(hwloc_topology_t hwloc, const char *xml, Place place, Error *error)
{
    pid_t child = fork();
    if (child == 0) {
        static const int fatal[] = {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGALRM};
        for (size_t i = 0; i < COUNT_OF(fatal); i++)
            signal(fatal[i], SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        close(STDERR_FILENO);
        alarm(LONGEST_LOAD_SECONDS);
        _exit(!load_xml(hwloc, xml));
    }
    int status = 0;
    if (child < 0 || !process_wait(child, &status))
        return error_failed(error, "cannot try this XML in a child process: %s", strerror(errno));
    return status == 0 || refuse_xml(place, error);
}

bool topology_from_xml(Arena *arena, const char *xml, Place place, Topology *topology, Error *error)
{
    hwloc_topology_t hwloc;
    if (hwloc_topology_init(&hwloc) != 0)
        memory_exhausted();
    bool read = survives_xml(hwloc, xml, place, error) &&
                (load_xml(hwloc, xml) || refuse_xml(place, error)) &&
                read_loaded(arena, hwloc, place, topology, error);
    hwloc_topology_destroy(hwloc);
    return read;
}
