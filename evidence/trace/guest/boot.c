/* Modules, file systems and the loopback device. */
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <net/if.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mount.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "evidence/trace/guest/guest.h"

#define SHARE_OPTIONS "trans=virtio,version=9p2000.L,msize=512000"
#define SCRATCH_DEVICE "/dev/vda"

enum { MODULE_IS_COMPRESSED = 4, ANYBODY = 0777 };

static void mount_at(const char *source, const char *folder, const char *kind, unsigned long flags,
                     const char *options)
{
    mkdir(folder, ANYBODY);
    require(mount(source, folder, kind, flags, options), "mount", kind);
}

/* A module for hardware that the guest lacks refuses to load, and is not missed. */
static void load_modules(void)
{
    char **names = job_values(JOB_MODULE);
    for (char **name = names; *name; name++) {
        int file = (int)require(open(*name, O_RDONLY | O_CLOEXEC), "open", *name);
        if (syscall(SYS_finit_module, file, "", strstr(*name, ".ko.") ? MODULE_IS_COMPRESSED : 0) < 0 &&
            errno != ENODEV && errno != EEXIST)
            require(-1, "load the module", *name);
        close(file);
    }
    free(names);
}

static void raise_loopback(void)
{
    struct ifreq request = {.ifr_name = "lo", .ifr_flags = IFF_UP | IFF_LOOPBACK | IFF_RUNNING};
    int any = (int)require(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0), "make", "a socket");
    require(ioctl(any, SIOCSIFFLAGS, &request), "raise", "the loopback device");
    close(any);
    require(sethostname("localhost", strlen("localhost")), "set", "the host's name");
}

void boot_mount_root(void)
{
    mount_at("proc", "/proc", "proc", 0, NULL);
    mount_at("sys", "/sys", "sysfs", 0, NULL);
    load_modules();
    mount_at(RESULTS_TAG, "/" RESULTS_TAG, "9p", 0, SHARE_OPTIONS);
    mount_at(ROOT_TAG, "/host", "9p", MS_RDONLY, SHARE_OPTIONS ",cache=loose");
    mount_at("changes", "/changes", "tmpfs", 0, "size=90%");
    mkdir("/changes/upper", ANYBODY);
    mkdir("/changes/work", ANYBODY);
    mount_at("overlay", NEW_ROOT, "overlay", 0,
             "lowerdir=/host,upperdir=/changes/upper,workdir=/changes/work");
    mount_at("proc", NEW_ROOT "/proc", "proc", 0, NULL);
    mount_at("sys", NEW_ROOT "/sys", "sysfs", 0, NULL);
    mount_at("dev", NEW_ROOT "/dev", "devtmpfs", 0, NULL);
    mount_at("shm", NEW_ROOT "/dev/shm", "tmpfs", 0, NULL);
    mount_at("pts", NEW_ROOT "/dev/pts", "devpts", 0, NULL);
    static const char *const links[][2] = {{"/proc/self/fd", NEW_ROOT "/dev/fd"},
                                           {"/proc/self/fd/0", NEW_ROOT "/dev/stdin"},
                                           {"/proc/self/fd/1", NEW_ROOT "/dev/stdout"},
                                           {"/proc/self/fd/2", NEW_ROOT "/dev/stderr"}};
    for (size_t i = 0; i < sizeof links / sizeof *links; i++)
        require(symlink(links[i][0], links[i][1]), "make", links[i][1]);
    raise_loopback();
}

static void make_file_system(const char *kind)
{
    char program[FILENAME_MAX];
    snprintf(program, sizeof program, "/sbin/mkfs.%s", kind);
    pid_t child = (pid_t)require(fork(), "start", program);
    if (child == 0) {
        require(chroot(NEW_ROOT), "enter", "the host's files");
        require(execl(program, program, "-q", SCRATCH_DEVICE, NULL), "run", program);
    }
    int status;
    require(waitpid(child, &status, 0), "wait for", program);
    errno = ENOEXEC;
    require(status == 0 ? 0 : -1, "run", program);
}

void boot_mount_disk(const char *kind, const char *folder)
{
    bool is_in_memory = strcmp(kind, "tmpfs") == 0;
    if (!is_in_memory)
        make_file_system(kind);
    mount_at(is_in_memory ? kind : NEW_ROOT SCRATCH_DEVICE, folder, kind, 0, NULL);
    require(chmod(folder, ANYBODY), "open up", folder);
}

void boot_list_sections(void)
{
    glob_t found;
    FILE *sections = result_open(SECTIONS_FILE);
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
