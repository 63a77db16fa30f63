/* Starting nfsd with no daemons: its caches are filled beforehand, so that it never has to ask. */
#include <arpa/inet.h>
#include <fcntl.h>
#include <linux/nfsd/cld.h>
#include <poll.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "evidence/trace/guest/nfs.h"

#define CONTROL "/nfsd/"
#define EXPORT NEW_ROOT SCRATCH_FOLDER
#define DOMAIN "clients"
#define NEVER "2147483647"

/* As exports(5) has insecure, no_subtree_check and fsid=1. */
enum { EXPORT_FLAGS = 0x2402, PORTMAP_PORT = 111 };

/* Gives the file's answer. */
__attribute__((format(printf, 2, 3))) static const char *tell(const char *path, const char *format, ...)
{
    static char text[BUFSIZ];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    int file = (int)require(open(path, O_RDWR), "open", path);
    require(write(file, text, (size_t)length), "write to", path);
    memset(text, 0, sizeof text);
    if (strcmp(path, CONTROL "filehandle") == 0)
        require(read(file, text, sizeof text - 1), "read", path);
    close(file);
    return text;
}

static void start_portmap(void)
{
    struct sockaddr_in own = {AF_INET, htons(PORTMAP_PORT), {htonl(INADDR_LOOPBACK)}, {0}};
    int listener = (int)require(socket(AF_INET, SOCK_STREAM, 0), "make", "a socket");
    require(bind(listener, (struct sockaddr *)&own, sizeof own) | listen(listener, SOMAXCONN), "listen as",
            "rpcbind");
    if (require(fork(), "start", "rpcbind") == 0)
        rpc_answer_portmap(listener);
    close(listener);
}

/* As nfsdcld would, that no client has anything to reclaim; or nfsd would wait for them. The answer to each
 * question is the question, with the first version of the protocol (linux/nfsd/cld.h). */
static void start_client_tracker(void)
{
    enum { POLL_MICROSECONDS = 10000 };
    boot_mount("pipes", "/pipes", "rpc_pipefs");
    if (require(fork(), "start", "nfsdcld") != 0)
        return;
    int pipe;
    while ((pipe = open("/pipes/nfsd/cld", O_RDWR)) < 0)
        usleep(POLL_MICROSECONDS);
    for (struct cld_msg message; poll(&(struct pollfd){pipe, POLLIN, 0}, 1, -1) > 0;)
        if (read(pipe, &message, sizeof message) > 0) {
            message.cm_u.cm_version = 1;
            require(write(pipe, &message, sizeof message), "answer as", "nfsdcld");
        }
    _exit(0);
}

void nfs_serve(int version, long clients)
{
    /* A CPU's page lists follow the watermarks, and a server has ten times the guest's memory for each CPU. A
     * traced command is made smaller than the real one, but nfsd's buffers are not. */
    tell("/proc/sys/vm/watermark_scale_factor", "100\n");
    boot_mount("nfsd", CONTROL, "nfsd");
    start_portmap();
    if (version != 3)
        start_client_tracker();
    tell(CONTROL "versions", version == 3 ? "+3 -4\n" : "-3 +4 +4.1 +4.2\n");
    tell(CONTROL "portlist", "tcp %d\n", NFS_PORT);
    tell(CONTROL "threads", "%ld\n", clients);
    for (long client = 0; client < clients; client++)
        tell("/proc/net/rpc/auth.unix.ip/channel", "nfsd 127.0.0.%ld " NEVER " " DOMAIN "\n", client + 2);
    tell("/proc/net/rpc/auth.unix.gid/channel", "%d " NEVER " 1 %d\n", NFS_USER, NFS_USER);
    tell("/proc/net/rpc/nfsd.export/channel", DOMAIN " " EXPORT " " NEVER " %d 65534 65534 1\n",
         EXPORT_FLAGS);
    tell("/proc/net/rpc/nfsd.fh/channel", DOMAIN " 1 \\x01000000 " NEVER " " EXPORT "\n");
}

Handle nfs_handle_of(const char *path)
{
    Handle handle = {0};
    const char *digits = tell(CONTROL "filehandle", DOMAIN " " EXPORT "/%s 64\n", path) + strlen("\\x");
    for (; digits[0] && digits[1] && handle.length < LONGEST_HANDLE; digits += 2)
        handle.bytes[handle.length++] = (uint8_t)strtoul((char[]){digits[0], digits[1], 0}, NULL, 16);
    return handle;
}
