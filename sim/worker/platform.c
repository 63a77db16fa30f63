#include "sim/worker/platform.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <simgrid/disk.h>
#include <simgrid/engine.h>
#include <simgrid/host.h>
#include <simgrid/link.h>
#include <simgrid/version.h>
#include <xbt/dynar.h>

#include "base/names.h"

enum { USUAL_FLOWS_AT_ONCE = 32 };

static void start_simgrid(void)
{
    static char *arguments[] = {
        "hotline-worker",
        "--log=root.thresh:error",
        "--log=root.fmt:%m%n",
        "--log=no_loc",
        /* The default model is fitted to long wide-area flows: it multiplies latency by 13. */
        "--cfg=network/model:CM02",
        "--cfg=network/crosstraffic:0",
        "--cfg=surf/precision:1e-12",
#ifdef __SANITIZE_ADDRESS__
        "--cfg=contexts/factory:thread",
        "--cfg=contexts/stack-size:512",
#else
        "--cfg=contexts/stack-size:64",
        /* A guard page is a mapping, and a process may have only so many. */
        "--cfg=contexts/guard-size:0",
#endif
        NULL,
    };
    int count = (int)COUNT_OF(arguments) - 1;
    simgrid_init(&count, arguments);
}

static uint32_t count_clients(const Program *program)
{
    uint32_t clients = 0;
    for (uint32_t i = 0; i < program->group_count; i++)
        clients += program->groups[i].clients;
    return clients;
}

static void write_attached_host(FILE *xml, const char *role, uint32_t index, double bandwidth)
{
    fprintf(xml, "<host id='%s%u' speed='1f'/>\n", role, index);
    fprintf(xml, "<link id='%s%u' bandwidth='%.17gBps' latency='0s' sharing_policy='SPLITDUPLEX'/>\n", role,
            index, bandwidth);
    fprintf(xml, "<host_link id='%s%u' up='%s%u_UP' down='%s%u_DOWN'/>\n", role, index, role, index, role,
            index);
}

/* A switch that never fills, with a host for each of the server's links and each route. It holds no name of
 * the user's. Links have no latency, because all of it is the coupling's lookahead. */
static void write_platform(FILE *xml, const Program *program, uint32_t route_count)
{
    const Network *network = &program->network;
    fputs("<?xml version='1.0'?>\n<!DOCTYPE platform SYSTEM 'https://simgrid.org/simgrid.dtd'>\n"
          "<platform version='4.1'>\n<zone id='switch' routing='Cluster'>\n<host id='server' speed='1f'>\n",
          xml);
    for (const Disk *disk = program->disks; disk < program->disks + program->disk_count; disk++)
        for (uint32_t i = 0; i < disk->devices; i++)
            fprintf(xml, "<disk id='%u' read_bw='%.17gBps' write_bw='%.17gBps'/>\n", disk->first_device + i,
                    disk->read_bandwidth, disk->write_bandwidth);
    fputs("</host>\n", xml);
    for (uint32_t i = 0; i < network->links && i < route_count; i++)
        write_attached_host(xml, "port", i, network->bandwidth);
    for (uint32_t i = 0; i < route_count; i++)
        write_attached_host(xml, "clients", i,
                            network->client_bandwidth > 0 ? network->client_bandwidth : network->bandwidth);
    fputs("</zone>\n</platform>\n", xml);
}

static sg_host_t numbered_host(const char *role, uint32_t index)
{
    char name[32];
    snprintf(name, sizeof name, "%s%u", role, index);
    return sg_host_by_name(name);
}

static void find_disks(Platform *platform)
{
    unsigned count = 0;
    sg_disk_t *disks = NULL;
    sg_host_get_disks(platform->server, &count, &disks);
    platform->disks = NEW(sg_disk_t, count);
    for (unsigned i = 0; i < count; i++)
        platform->disks[strtoul(sg_disk_get_name(disks[i]), NULL, 10)] = disks[i];
    free(disks);
}

/* SimGrid's C interface cannot build a platform, so this one goes through a file in memory. */
static bool generate(Platform *platform, const Program *program, Error *error)
{
    const Network *network = &program->network;
    uint32_t clients = platform->client_count;
    platform->trunk_count = network->links;
    if (network->client_bandwidth > 0)
        platform->flows_at_once += (uint32_t)fmin(network->bandwidth / network->client_bandwidth, clients);
    platform->route_count =
        network->client_bandwidth > 0 || clients < network->links ? clients : network->links;

    int file = memfd_create("platform", 0);
    FILE *xml = file < 0 ? NULL : fdopen(file, "w");
    if (!xml)
        return error_failed(error, "cannot make a platform for SimGrid: %s", strerror(errno));
    write_platform(xml, program, platform->route_count);
    fflush(xml);
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    simgrid_load_platform(path);
    fclose(xml);

    platform->server = sg_host_by_name("server");
    platform->routes = NEW(NetworkRoute, platform->route_count);
    for (uint32_t i = 0; i < platform->route_count; i++) {
        platform->routes[i].from[CARGO_CALL] = numbered_host("clients", i);
        platform->routes[i].from[CARGO_REPLY] = numbered_host("port", i % network->links);
    }
    if (program->disk_count > 0)
        find_disks(platform);
    return true;
}

static bool find_server(Platform *platform, const char *name, const sg_host_t *hosts, Place file,
                        Error *error)
{
    platform->server = sg_host_by_name(*name ? name : "server");
    if (!platform->server && !*name)
        platform->server = hosts[0];
    if (platform->server)
        return true;
    error_set(error, ERROR_INPUT, file, "no host is named \"%s\", as network.server has it", name);
    Nearest nearest = {.typed = name};
    for (size_t i = 0; i < sg_host_count(); i++)
        nearest_offer(&nearest, sg_host_get_name(hosts[i]));
    return nearest_suggest(&nearest, error);
}

static NetworkRoute route_between(sg_host_t client, sg_host_t server, Place file, Error *error)
{
    error_set(error, ERROR_INPUT, file,
              "SimGrid finds no route between \"%s\" and the server, \"%s\"; clients run on every other host",
              sg_host_get_name(client), sg_host_get_name(server));
    NetworkRoute route = {.from = {[CARGO_CALL] = client, [CARGO_REPLY] = server}};
    for (CargoKind kind = CARGO_CALL; kind <= CARGO_REPLY; kind++) {
        double latency = sg_host_get_route_latency(route.from[kind], route_end(&route, kind));
        double bandwidth = sg_host_get_route_bandwidth(route.from[kind], route_end(&route, kind));
        route.window_bytes[kind] = 2 * latency * bandwidth;
    }
    return route;
}

static bool deal_clients(Platform *platform, const Program *program, Place file, Error *error)
{
    size_t host_count = sg_host_count();
    if (host_count < 2)
        return error_at(error, file, "a platform needs a host for the server and at least one for clients");
    sg_host_t *hosts = sg_host_list(); /* in order of name */
    bool found =
        find_server(platform, program_name(program, program->network.server_host), hosts, file, error);
    for (size_t i = 0; found && i < host_count && platform->route_count < platform->client_count; i++)
        if (hosts[i] != platform->server)
            *ARRAY_PUSH(platform->routes, platform->route_count) =
                route_between(hosts[i], platform->server, file, error);
    platform->trunk_count = platform->route_count;
    free(hosts);
    return found;
}

static bool read_platform(Platform *platform, const Program *program, Error *error)
{
    Place file = {.file = program_name(program, program->network.platform)};
    struct stat status;
    if (stat(file.file, &status) != 0 || access(file.file, R_OK) != 0)
        return error_at(error, file, "cannot read this platform: %s", strerror(errno));
    if (!S_ISREG(status.st_mode))
        return error_at(error, file, "a platform must be an ordinary file, as every run reads it afresh");
    /* SimGrid would load it as a shared library, and a scenario must not be able to run code. */
    const char *extension = strrchr(file.file, '.');
    if (extension && (strcmp(extension, ".so") == 0 || strcmp(extension, ".dylib") == 0))
        return error_at(error, file, "a platform must be SimGrid's XML, not a compiled library");
    error_set(error, ERROR_INPUT, file, "SimGrid cannot use this platform");
    simgrid_load_platform(file.file);
    return deal_clients(platform, program, file, error);
}

bool platform_load(Platform *platform, const Program *program, Error *error)
{
    *platform = (Platform){.client_count = count_clients(program), .flows_at_once = USUAL_FLOWS_AT_ONCE};
    start_simgrid();
    return program->network.kind == NETWORK_PLATFORM ? read_platform(platform, program, error)
                                                     : generate(platform, program, error);
}

/* Ends in NULL; free() it. */
static const_sg_link_t *links_between(const_sg_host_t from, const_sg_host_t to)
{
#if SIMGRID_VERSION_MAJOR >= 4
    int count;
    return sg_host_get_route_links(from, to, &count);
#else
    xbt_dynar_t route = xbt_dynar_new(sizeof(sg_link_t), NULL);
    sg_host_get_route(from, to, route);
    const_sg_link_t *links = NEW(const_sg_link_t, xbt_dynar_length(route) + 1);
    for (unsigned long i = 0; i < xbt_dynar_length(route); i++)
        links[i] = xbt_dynar_get_as(route, i, sg_link_t);
    xbt_dynar_free(&route);
    return links;
#endif
}

/* Adds the route's bytes to a total that hangs on each of its links. Gives the most seconds that one needs.
 */
static double load_links(Arena *arena, const NetworkRoute *route, CargoKind kind)
{
    double busiest = 0;
    const_sg_link_t *links = links_between(route->from[kind], route_end(route, kind));
    for (size_t i = 0; links && links[i]; i++) {
        sg_link_t link = (sg_link_t)links[i];
        if (!sg_link_is_shared(link))
            continue;
        if (!sg_link_get_data(link))
            sg_link_set_data(link, ARENA_NEW(arena, double, 1));
        double *bytes = sg_link_get_data(link);
        *bytes += route->carried_bytes[kind];
        busiest = fmax(busiest, *bytes / sg_link_get_bandwidth(link));
    }
    free(links);
    return busiest;
}

double platform_link_utilisation(const Platform *platform, double seconds)
{
    Arena arena = {0};
    double busiest = 0;
    for (uint32_t i = 0; i < platform->route_count; i++)
        for (CargoKind kind = CARGO_CALL; kind <= CARGO_REPLY; kind++)
            busiest = fmax(busiest, load_links(&arena, &platform->routes[i], kind));
    arena_free(&arena);
    return seconds > 0 ? fmin(1, busiest / seconds) : 0;
}
