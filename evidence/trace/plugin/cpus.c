/* Which CPU runs. When one thread runs them all, QEMU 9.2 and 10 give a callback the number of the CPU that
 * translated its block. So where registers can be read, a CPU is known by one of those. */
#include <string.h>

#include "evidence/trace/plugin/tracer.h"

/* On x86-64 the address of the kernel's data for it is in one or the other, by the mode. */
static const char *const names[ARCHITECTURE_COUNT][2] = {{"gs_base", "k_gs_base"}, {"MPIDR_EL1", ""}};

static QemuRegister *registers[2];
static GByteArray *value;
static uint32_t known;

static void find_registers(void)
{
    g_autoptr(GArray) all = qemu_plugin_get_registers();
    value = g_byte_array_new();
    for (guint i = 0; i < all->len; i++)
        for (size_t k = 0; k < G_N_ELEMENTS(registers); k++)
            if (strcmp(g_array_index(all, QemuRegisterName, i).name, names[tracer.architecture][k]) == 0)
                registers[k] = g_array_index(all, QemuRegisterName, i).handle;
}

static uint64_t read_register(QemuRegister *handle)
{
    uint64_t number = 0;
    g_byte_array_set_size(value, 0);
    if (handle && qemu_plugin_read_register(handle, value) == sizeof number)
        memcpy(&number, value->data, sizeof number);
    return number;
}

static uint64_t read_identity(bool in_kernel)
{
    if (tracer.architecture == ARCHITECTURE_ARM64)
        return read_register(registers[0]);
    uint64_t likely = read_register(registers[!in_kernel]);
    return likely >> 63 ? likely : read_register(registers[in_kernel]);
}

int cpus_callback_flags(void)
{
    return qemu_plugin_read_register ? QEMU_READS_REGISTERS : QEMU_NO_REGISTERS;
}

void cpus_learn(uint32_t number)
{
    if (!qemu_plugin_read_register || number >= LIMIT_TRACED_CPUS)
        return;
    if (!value)
        find_registers();
    tracer.cpus[number].identity = read_identity(false);
    known = MAX(known, number + 1);
}

unsigned cpus_enter(unsigned told, bool in_kernel)
{
    if (!known)
        return told;
    uint64_t identity = read_identity(in_kernel);
    for (unsigned i = 0; tracer.cpus[tracer.running].identity != identity && i < known; i++)
        tracer.running = (tracer.running + 1) % known;
    return tracer.running;
}

static void ignore_flush(PluginId id)
{
    (void)id;
}

/* Left to itself, QEMU may run one CPU for 100 ms, which is all of a short thread's life. It has no call to
 * end a slice, but does so whenever a plugin's callbacks change. Slices start short, so that shared lines
 * show early; and vary, so that none keeps step with a loop. */
void cpus_end_slice(void)
{
    enum { SHORTEST_SLICE = 20000, LONGEST_SLICE = 100000, SLICES_SO_FAR = 200 };
    static bool listens;
    uint64_t usual = CLAMP(tracer.executed / SLICES_SO_FAR, SHORTEST_SLICE, LONGEST_SLICE);
    tracer.slice_end = tracer.executed + usual / 2 + tracer_random() % usual;
    listens = !listens;
    qemu_plugin_register_flush_cb(tracer.id, listens ? ignore_flush : NULL);
}
