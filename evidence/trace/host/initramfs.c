#include "evidence/trace/host/initramfs.h"

#include <glib.h>
#include <math.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/limits.h"
#include "evidence/trace/job.h"
#include "study/workers/worker_path.h"

/* Where `disk` is given, for that file system alone. */
static const struct {
    const char *option, *module, *disk;
} needs[] = {
    {"BLK_DEV_INITRD", NULL, NULL},
    {"DEVTMPFS", NULL, NULL},
    {"TMPFS", NULL, NULL},
    {"NUMA", NULL, NULL},
    {"VIRTIO_PCI", "virtio_pci", NULL},
    {"NET_9P_VIRTIO", "9pnet_virtio", NULL},
    {"9P_FS", "9p", NULL},
    {"OVERLAY_FS", "overlay", NULL},
    {"VIRTIO_BLK", "virtio_blk", "ext4"},
    {"VIRTIO_BLK", "virtio_blk", "xfs"},
    {"EXT4_FS", "ext4", "ext4"},
    {"XFS_FS", "xfs", "xfs"},
};

/* Documentation/driver-api/early-userspace/buffer-format.rst */
static void add_entry(Text *archive, const char *name, unsigned mode, const Text *content)
{
    static const char padding[4];
    text_format(archive, "070701%08zx%08x%08x%08x%08x%08x%08zx%08x%08x%08x%08x%08zx%08x", archive->length,
                mode, 0, 0, 1, 0, content->length, 0, 0, 0, 0, strlen(name) + 1, 0);
    text_add_bytes(archive, name, strlen(name) + 1);
    text_add_bytes(archive, padding, -archive->length % sizeof padding);
    text_add_bytes(archive, text_string(content), content->length);
    text_add_bytes(archive, padding, -archive->length % sizeof padding);
}

static bool add_file(Text *archive, const char *name, const char *path, Error *error)
{
    Text content = {0};
    bool done = file_read(path, LIMIT_TOOL_OUTPUT_BYTES, &content, error);
    add_entry(archive, name, S_IFREG | S_IRWXU, &content);
    text_free(&content);
    return done;
}

static void put(Text *job, const char *key, const char *value)
{
    if (value)
        text_format(job, "%s%s%c", key, value, 0);
}

static void describe_job(Arena *arena, const GuestPlan *plan, Text *job)
{
    char *folder = g_get_current_dir();
    for (const char *const *argument = plan->command; *argument; argument++)
        put(job, JOB_ARGUMENT, *argument);
    for (char **variable = environ; *variable; variable++)
        put(job, JOB_VARIABLE, *variable);
    put(job, JOB_FOLDER, folder);
    put(job, JOB_USER, arena_format(arena, "%u", getuid()));
    put(job, JOB_GROUP, arena_format(arena, "%u", getgid()));
    put(job, JOB_LOAD, plan->load);
    put(job, JOB_DISK, plan->disk);
    put(job, JOB_SECONDS, arena_format(arena, "%.0f", ceil(plan->seconds)));
    put(job, JOB_MAPPINGS, plan->traces_kernel ? NULL : "");
    g_free(folder);
}

static bool find_modules(Arena *arena, const GuestPlan *plan, KernelModules *modules, Error *error)
{
    /* These file systems ask for it by name as they are mounted, which would need modprobe. */
    const char *checksum =
        plan->disk ? kernel_module_file(arena, plan->kernel->modules, "crc32c_generic") : NULL;
    if (checksum)
        *ARENA_PUSH(arena, modules->paths, modules->count) = checksum;
    for (size_t i = 0; i < COUNT_OF(needs); i++)
        if ((!needs[i].disk || g_strcmp0(needs[i].disk, plan->disk) == 0) &&
            !kernel_provide(arena, plan->kernel, needs[i].option, needs[i].module, modules, error))
            return false;
    return true;
}

bool initramfs_write(Arena *arena, const GuestPlan *plan, const char *path, Error *error)
{
    Text archive = {0}, job = {0}, init = {0};
    KernelModules modules = {0};
    bool done =
        (companion_path_find("hotline-guest", &init) ||
         error_failed(error, "cannot find hotline-guest, which belongs beside hotline or in its libexec")) &&
        find_modules(arena, plan, &modules, error) && add_file(&archive, "init", init.bytes, error);
    for (size_t i = 0; done && i < modules.count; i++) {
        done = add_file(&archive, basename(modules.paths[i]), modules.paths[i], error);
        put(&job, JOB_MODULE, basename(modules.paths[i]));
    }
    describe_job(arena, plan, &job);
    add_entry(&archive, JOB_FILE, S_IFREG | S_IRUSR, &job);
    add_entry(&archive, "TRAILER!!!", 0, &(Text){0});
    done = done && file_write(path, archive.bytes, archive.length, error);
    text_free(&archive);
    text_free(&job);
    text_free(&init);
    return done;
}
