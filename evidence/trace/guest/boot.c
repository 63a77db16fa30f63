/* Modules, file systems and the loopback device. */
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <net/if.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mount.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "evidence/trace/guest/guest.h"

#define CGROUPS NEW_ROOT "/sys/fs/cgroup"
#define SCRATCH_DEVICE "/dev/vda"

enum { MODULE_IS_COMPRESSED = 4, ANYBODY = 0777 };

static void mount_at(const char *source, const char *folder, const char *kind, unsigned long flags,
                     const char *options)
{
    mkdir(folder, ANYBODY);
    require(mount(source, folder, kind, flags, options), "mount", kind);
}

void boot_mount(const char *source, const char *folder, const char *kind)
{
    mount_at(source, folder, kind, 0, NULL);
}

static void list_sections(void)
{
    glob_t found;
    FILE *sections = result_open(RESULT_SECTIONS);
    if (glob("/sys/module/*/sections/*", GLOB_PERIOD | GLOB_NOSORT, NULL, &found) != 0)
        found.gl_pathc = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char address[FILENAME_MAX], *path = found.gl_pathv[i], *module = path + strlen("/sys/module/");
        FILE *file = *module == '.' ? NULL : fopen(path, "re");
        if (file && fgets(address, sizeof address, file))
            fprintf(sections, "%.*s %s %s", (int)strcspn(module, "/"), module, strrchr(path, '/') + 1,
                    address);
        if (file)
            fclose(file);
    }
    fclose(sections);
}

/* A module for hardware that the guest lacks refuses to load, and is not missed. */
void boot_load_modules(void)
{
    boot_mount("proc", "/proc", "proc");
    boot_mount("sys", "/sys", "sysfs");
    char name[FILENAME_MAX];
    FILE *names = fopen("/" MODULES_FILE, "re");
    while (names && fgets(name, sizeof name, names)) {
        name[strcspn(name, "\n")] = '\0';
        int file = (int)require(open(name, O_RDONLY | O_CLOEXEC), "open", name);
        if (syscall(SYS_finit_module, file, "", strstr(name, ".ko.") ? MODULE_IS_COMPRESSED : 0) < 0 &&
            errno != ENODEV && errno != EEXIST)
            require(-1, "load the module", name);
        close(file);
    }
    if (names)
        fclose(names);
    list_sections();
}

static void raise_loopback(void)
{
    struct ifreq request = {.ifr_name = "lo", .ifr_flags = IFF_UP | IFF_LOOPBACK | IFF_RUNNING};
    int any = (int)require(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0), "make", "a socket");
    require(ioctl(any, SIOCSIFFLAGS, &request), "raise", "the loopback device");
    /* With no address but 127.0.0.1, getaddrinfo() takes the machine to have no IPv4. */
    struct ifreq second = {.ifr_name = "lo:1"};
    memcpy(&second.ifr_addr,
           &(struct sockaddr_in){.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK + 1)},
           sizeof(struct sockaddr_in));
    require(ioctl(any, SIOCSIFADDR, &second), "raise", "the loopback device");
    close(any);
    require(sethostname("localhost", strlen("localhost")), "set", "the host's name");
}

static void mount_host(void)
{
    mount_at(ROOT_TAG, "/host", "9p", MS_RDONLY, "trans=virtio,version=9p2000.L,msize=512000,cache=loose");
    mount_at("changes", "/changes", "tmpfs", 0, "size=90%");
    mkdir("/changes/upper", ANYBODY);
    mkdir("/changes/work", ANYBODY);
    mount_at("overlay", NEW_ROOT, "overlay", 0,
             "lowerdir=/host,upperdir=/changes/upper,workdir=/changes/work");
}

/* Gives its place within the new root. */
static char *make_folders_for(const char *path)
{
    static char whole[FILENAME_MAX];
    snprintf(whole, sizeof whole, NEW_ROOT "%s", path);
    for (char *slash = whole; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(whole, ANYBODY);
    }
    return whole;
}

static void copy_files(void)
{
    char folder[FILENAME_MAX], **paths = job_values(JOB_FILE);
    mount_at("root", NEW_ROOT, "tmpfs", 0, "size=90%");
    snprintf(folder, sizeof folder, "%s/", job_value(JOB_FOLDER));
    make_folders_for(folder);
    make_folders_for("/tmp/");
    for (uint32_t i = 0; paths[i]; i++) {
        FILE *file = fdopen((int)require(creat(make_folders_for(paths[i]), ANYBODY), "make", paths[i]), "w");
        input_copy(i + 1, file);
        require(fclose(file), "make", paths[i]);
    }
    free(paths);
}

void boot_mount_root(void)
{
    mode_t usual = umask(0);
    if (job_value(JOB_SHARED))
        mount_host();
    else
        copy_files();
    boot_mount("proc", NEW_ROOT "/proc", "proc");
    boot_mount("sys", NEW_ROOT "/sys", "sysfs");
    boot_mount("dev", NEW_ROOT "/dev", "devtmpfs");
    boot_mount("shm", NEW_ROOT "/dev/shm", "tmpfs");
    boot_mount("pts", NEW_ROOT "/dev/pts", "devpts");
    umask(usual);
    static const char *const links[][2] = {
        {"/proc/self/fd", NEW_ROOT "/dev/fd"},
        {"/proc/self/fd/0", NEW_ROOT "/dev/stdin"},
        {"/proc/self/fd/1", NEW_ROOT "/dev/stdout"},
        {"/proc/self/fd/2", NEW_ROOT "/dev/stderr"},
#ifdef __aarch64__
        {CROSS_LIBRARIES "/ld-linux-aarch64.so.1", NEW_ROOT "/lib/ld-linux-aarch64.so.1"},
#endif
    };
    for (size_t i = 0; i < sizeof links / sizeof *links; i++)
        if (symlink(links[i][0], links[i][1]) < 0 && errno != EEXIST && errno != ENOENT)
            require(-1, "make", links[i][1]);
    raise_loopback();
}

void boot_mount_disk(const char *kind, const char *folder)
{
    bool is_in_memory = strcmp(kind, "tmpfs") == 0;
    mount_at(is_in_memory ? kind : NEW_ROOT SCRATCH_DEVICE, folder, kind, 0,
             strcmp(kind, "ext4") == 0 ? "noinit_itable" : NULL);
    require(chmod(folder, ANYBODY), "open up", folder);
}

static void write_word(const char *path, const char *word)
{
    FILE *file = fopen(path, "we");
    if (file) {
        fputs(word, file);
        fclose(file);
    }
}

/* As systemd would. The root group is charged for nothing, and so would hide what the accounting shares. A
 * kernel may lack any of this. */
void boot_join_cgroup(void)
{
    static const char *const controllers[] = {"+memory", "+pids"};
    mount("cgroup", CGROUPS, "cgroup2", 0, NULL);
    mkdir(CGROUPS "/slice", ANYBODY);
    mkdir(CGROUPS "/slice/service", ANYBODY);
    for (size_t i = 0; i < sizeof controllers / sizeof *controllers; i++) {
        write_word(CGROUPS "/cgroup.subtree_control", controllers[i]);
        write_word(CGROUPS "/slice/cgroup.subtree_control", controllers[i]);
    }
    write_word(CGROUPS "/slice/service/cgroup.procs", "0");
}
