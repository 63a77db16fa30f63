#include "evidence/trace/host/initramfs.h"

#include <glib.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/limits.h"
#include "study/workers/worker_path.h"

typedef enum { ALWAYS, FOR_HOST, FOR_DISK, FOR_EXT4, FOR_XFS, FOR_NFS, FOR_NFS_4 } Occasion;

static const struct {
    const char *option, *module;
    Occasion occasion;
} needs[] = {
    {"BLK_DEV_INITRD", NULL, ALWAYS},
    {"DEVTMPFS", NULL, ALWAYS},
    {"TMPFS", NULL, ALWAYS},
    {"NUMA", NULL, ALWAYS},
    {"INET", NULL, ALWAYS},
    {"VIRTIO_PCI", "virtio_pci", FOR_HOST},
    {"NET_9P_VIRTIO", "9pnet_virtio", FOR_HOST},
    {"9P_FS", "9p", FOR_HOST},
    {"OVERLAY_FS", "overlay", FOR_HOST},
    {"VIRTIO_PCI", "virtio_pci", FOR_DISK},
    {"VIRTIO_BLK", "virtio_blk", FOR_DISK},
    {"EXT4_FS", "ext4", FOR_EXT4},
    {"XFS_FS", "xfs", FOR_XFS},
    {"NFSD", "nfsd", FOR_NFS},
    {"NFSD_V4", NULL, FOR_NFS_4},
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

static bool provide(Arena *arena, const Kernel *kernel, Occasion occasion, KernelModules *modules,
                    Error *error)
{
    for (size_t i = 0; i < COUNT_OF(needs); i++)
        if (needs[i].occasion == occasion &&
            !kernel_provide(arena, kernel, needs[i].option, needs[i].module, modules, error))
            return false;
    return true;
}

static bool find_modules(Arena *arena, GuestPlan *plan, KernelModules *modules, Error *error)
{
    bool is_ext4 = g_strcmp0(plan->disk, "ext4") == 0, is_xfs = g_strcmp0(plan->disk, "xfs") == 0;
    /* These file systems ask for it by name as they are mounted, which would need modprobe. */
    const char *checksum =
        is_ext4 || is_xfs ? kernel_module_file(arena, plan->kernel->modules, "crc32c_generic") : NULL;
    if (checksum)
        *ARENA_PUSH(arena, modules->paths, modules->count) = checksum;
    size_t before = modules->count;
    if (!(plan->sees_host = !plan->nfs && provide(arena, plan->kernel, FOR_HOST, modules, &(Error){0})))
        modules->count = before;
    const bool is_needed[] = {[ALWAYS] = true,       [FOR_DISK] = is_ext4 || is_xfs,
                              [FOR_EXT4] = is_ext4,  [FOR_XFS] = is_xfs,
                              [FOR_NFS] = plan->nfs, [FOR_NFS_4] = plan->nfs && plan->nfs->version == 4};
    for (Occasion each = 0; each < COUNT_OF(is_needed); each++)
        if (is_needed[each] && !provide(arena, plan->kernel, each, modules, error))
            return false;
    return true;
}

static bool add_init(Text *archive, Architecture architecture, Error *error)
{
    static const char *const names[ARCHITECTURE_COUNT] = {"hotline-guest-x86_64", "hotline-guest-aarch64"};
    Text init = {0};
    bool done = companion_path_find(names[architecture], &init)
                    ? add_file(archive, "init", init.bytes, error)
                    : error_failed(error, "cannot find %s, which belongs beside hotline or in its libexec%s",
                                   names[architecture],
                                   architecture == OWN_ARCHITECTURE
                                       ? ""
                                       : "; it is built where that processor's cross-compiler is installed");
    text_free(&init);
    return done;
}

bool initramfs_make(Arena *arena, GuestPlan *plan, Text *archive, Error *error)
{
    Text names = {0};
    KernelModules modules = {0};
    bool done =
        find_modules(arena, plan, &modules, error) && add_init(archive, plan->kernel->architecture, error);
    for (size_t i = 0; done && i < modules.count; i++) {
        done = add_file(archive, basename(modules.paths[i]), modules.paths[i], error);
        text_format(&names, "%s\n", basename(modules.paths[i]));
    }
    add_entry(archive, MODULES_FILE, S_IFREG | S_IRUSR, &names);
    add_entry(archive, "TRAILER!!!", 0, &(Text){0});
    text_free(&names);
    return done;
}
