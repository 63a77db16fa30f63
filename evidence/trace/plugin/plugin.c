/* Installing the plugin, and instrumenting each block as QEMU translates it. */
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "evidence/trace/plugin/tracer.h"

/* QEMU 9 stopped loading version 1, and QEMU 7 loads no other. */
EXPORTED int qemu_plugin_version = 1;

/* One in so many of the instructions that use the stack is enough to tell where it is. */
enum { STACK_SITES_APART = 8 };

static Decoder *decoder;

static bool clock_counts_instructions;

__attribute__((constructor)) static void choose_version(void)
{
    const char *version = getenv("HOTLINE_PLUGIN_VERSION");
    qemu_plugin_version = version ? (int)strtol(version, NULL, 10) : qemu_plugin_version;
}

static void on_exit_of_qemu(PluginId id, void *context)
{
    (void)id, (void)context;
    tasks_close_chunks();
    log_write();
}

static void translate(PluginId id, QemuBlock *block);

static void arm(PluginId id)
{
    qemu_plugin_register_vcpu_tb_trans_cb(id, translate);
    qemu_plugin_register_atexit_cb(id, on_exit_of_qemu, NULL);
}

static void on_mark(unsigned cpu, MemoryInfo info, uint64_t address, void *stub)
{
    uint64_t offset = address % GUEST_PAGE_BYTES;
    switch ((Mark)(offset / MARK_STRIDE)) {
    case MARK_MEMORY:
        memory_learn_region(qemu_plugin_hwaddr_phys_addr(qemu_plugin_get_hwaddr(info, address)), stub);
        break;
    case MARK_CPU:
        cpus_learn(((Parcel *)((char *)stub + PARCEL_START))->number);
        break;
    case MARK_ARM: /* which also has all code translated anew */
        qemu_plugin_reset(tracer.id, arm);
        break;
    case MARK_PROBE:
        tasks_calibrate(&tracer.cpus[cpus_enter(cpu, false)]);
        break;
    case MARK_START:
        tracer.header.was_started = tracer.is_started = true;
        break;
    case MARK_STOP:
        tracer.is_started = false;
        break;
    case MARK_SEND:
        parcel_take((Parcel *)((char *)stub + PARCEL_START));
        break;
    case MARK_FETCH:
        parcel_fill((Parcel *)((char *)stub + PARCEL_START));
        break;
    }
}

static bool watch_marker(QemuBlock *block)
{
    QemuInstruction *first = qemu_plugin_tb_get_insn(block, 0);
    uint8_t *bytes = qemu_plugin_insn_haddr(first);
    if (!bytes || qemu_plugin_insn_vaddr(first) % GUEST_PAGE_BYTES != 0 ||
        memcmp(bytes, marker_stubs[tracer.architecture], MARKER_BYTES) != 0)
        return false;
    qemu_plugin_register_vcpu_mem_cb(first, on_mark, cpus_callback_flags(), QEMU_LOADS_AND_STORES, bytes);
    return true;
}

/* Where the clock counts instructions, QEMU 7 gives a CPU that never pauses all of them, as when Linux 6.1
 * waits for the next to come up. */
static void take_turns(unsigned cpu, void *context)
{
    enum { BLOCKS_IN_TURN = 20000 };
    static unsigned blocks;
    (void)cpu, (void)context;
    if (++blocks % BLOCKS_IN_TURN == 0)
        cpus_end_slice();
}

static void translate_while_booting(PluginId id, QemuBlock *block)
{
    (void)id;
    if (!watch_marker(block) && clock_counts_instructions)
        qemu_plugin_register_vcpu_tb_exec_cb(block, take_turns, QEMU_NO_REGISTERS, NULL);
}

static void find_landmark(GuestBlock *block, const uint8_t *bytes)
{
    for (guint i = 0; i < tracer.landmarks->len; i++) {
        const Landmark *mark = &g_array_index(tracer.landmarks, Landmark, i);
        if (mark->bytes ? block->start % GUEST_PAGE_BYTES == mark->address &&
                              memcmp(bytes, mark->bytes->data, mark->bytes->len) == 0
                        : block->start == mark->address) {
            block->entry = (uint8_t)mark->entry;
            block->call_kind = mark->call_kind;
        }
    }
}

/* Code is translated again and again, as in each new process. This finds what was made of the same bytes
 * before. */
static void *recall(const void *bytes, size_t length, uint64_t address, const void *owner, size_t size,
                    bool *is_new)
{
    static GHashTable *made;
    made = made ? made : g_hash_table_new(NULL, NULL);
    gpointer key = GSIZE_TO_POINTER(hash_bytes(address ^ hash_scramble((uintptr_t)owner), bytes, length));
    void *thing = g_hash_table_lookup(made, key);
    *is_new = !thing;
    if (*is_new)
        g_hash_table_insert(made, key, thing = g_malloc0(size));
    return thing;
}

static void instrument(GuestBlock *block, QemuInstruction *instruction, const uint8_t *bytes, bool is_last)
{
    uint64_t address = qemu_plugin_insn_vaddr(instruction);
    size_t size = MIN(qemu_plugin_insn_size(instruction), LONGEST_INSTRUCTION);
    if (block->in_kernel && instruction_switches_task(tracer.architecture, bytes)) {
        qemu_plugin_register_vcpu_mem_cb(instruction, tasks_on_switch, QEMU_NO_REGISTERS,
                                         QEMU_LOADS_AND_STORES, block);
        return;
    }
    bool is_watched = block->in_kernel == tracer.traces_kernel, is_new;
    if (!is_watched && !is_last)
        return;
    Instruction read = decoder_read(decoder, bytes, size, address);
    block->instructions = read.flow == FLOW_PAUSE ? 0 : block->instructions; /* spinning is no work */
    block->flow = (uint8_t)read.flow;
    if (is_watched && block->in_kernel && read.touches_stack &&
        hash_scramble(address) % STACK_SITES_APART == 0)
        qemu_plugin_register_vcpu_mem_cb(instruction, memory_on_stack, QEMU_NO_REGISTERS,
                                         QEMU_LOADS_AND_STORES, block);
    if (!is_watched || !read.touches_memory)
        return;
    GuestSite *site = recall(bytes, size, address, block, sizeof *site, &is_new);
    if (is_new) {
        *site = (GuestSite){block, address, .is_atomic = read.atomic != ATOMIC_NONE};
        memcpy(site->bytes, bytes, size);
    }
    qemu_plugin_register_vcpu_mem_cb(instruction, memory_on_access, QEMU_NO_REGISTERS, QEMU_LOADS_AND_STORES,
                                     site);
}

static void translate(PluginId id, QemuBlock *translated)
{
    (void)id;
    size_t count = qemu_plugin_tb_n_insns(translated);
    QemuInstruction *first = qemu_plugin_tb_get_insn(translated, 0),
                    *last = qemu_plugin_tb_get_insn(translated, count - 1);
    const uint8_t *bytes = qemu_plugin_insn_haddr(first);
    if (!bytes || watch_marker(translated))
        return;
    uint64_t start = qemu_plugin_insn_vaddr(first),
             end = qemu_plugin_insn_vaddr(last) + qemu_plugin_insn_size(last);
    bool is_new;
    GuestBlock *block = recall(bytes, MIN(end - start, GUEST_PAGE_BYTES - start % GUEST_PAGE_BYTES), start,
                               NULL, sizeof *block, &is_new);
    if (is_new) {
        *block = (GuestBlock){start,
                              qemu_plugin_insn_vaddr(last),
                              end,
                              0,
                              (uint32_t)count,
                              .call_kind = NO_CALL_KIND,
                              .in_kernel = start >> 63};
        find_landmark(block, bytes);
        g_ptr_array_add(tracer.code, block);
    }
    qemu_plugin_register_vcpu_tb_exec_cb(translated, tasks_on_block, cpus_callback_flags(), block);
    for (size_t i = 0; i < count; i++) {
        QemuInstruction *instruction = qemu_plugin_tb_get_insn(translated, i);
        if ((bytes = qemu_plugin_insn_haddr(instruction)))
            instrument(block, instruction, bytes, i + 1 == count);
    }
}

/* ADDRESS, or OFFSET:BYTES, in hexadecimal. */
static void add_landmark(const char *text, EntryKind entry, int call_kind)
{
    char *rest;
    Landmark mark = {strtoull(text, &rest, 16), NULL, entry, (int8_t)call_kind};
    if (*rest++ == ':')
        for (mark.bytes = g_byte_array_new(); rest[0] && rest[1]; rest += 2)
            g_byte_array_append(
                mark.bytes,
                &(guint8){(guint8)(g_ascii_xdigit_value(rest[0]) * 16 + g_ascii_xdigit_value(rest[1]))}, 1);
    tracer.has_turns |= entry == ENTRY_TURN;
    g_array_append_val(tracer.landmarks, mark);
}

static void read_argument(const char *argument, int *call_kind)
{
    const char *value = strchr(argument, '=') + 1;
    if (g_str_has_prefix(argument, "folder="))
        tracer.folder = g_strdup(value);
    else if (g_str_has_prefix(argument, "architecture="))
        tracer.architecture = (Architecture)strtol(value, NULL, 10);
    else if (g_str_has_prefix(argument, "kernel="))
        tracer.traces_kernel = true;
    else if (g_str_has_prefix(argument, "icount="))
        clock_counts_instructions = true;
    else if (g_str_has_prefix(argument, "kind="))
        *call_kind = (int)strtol(value, NULL, 10);
    else if (g_str_has_prefix(argument, "call="))
        add_landmark(value, ENTRY_PLAIN, *call_kind);
    else
        add_landmark(strchr(value, ':') + 1, (EntryKind)strtol(value, NULL, 10), NO_CALL_KIND);
}

int qemu_plugin_install(PluginId id, const void *qemu, int count, char **arguments)
{
    (void)qemu;
    tracer = (Tracer){.id = id,
                      .landmarks = g_array_new(false, true, sizeof(Landmark)),
                      .cpus = g_new0(GuestCpu, LIMIT_TRACED_CPUS),
                      .code = g_ptr_array_new(),
                      .tasks = g_array_new(false, true, sizeof(LoggedTask)),
                      .blocks = g_array_set_size(g_array_new(false, true, sizeof(LoggedBlock)), 1),
                      .sites = g_array_new(false, true, sizeof(LoggedSite)),
                      .stacks = g_array_set_size(g_array_new(false, true, sizeof(LoggedStack)), 1),
                      .chunks = g_array_new(false, true, sizeof(Chunk))};
    for (int i = 0, call_kind = 0; i < count; i++)
        read_argument(arguments[i], &call_kind);
    decoder = decoder_new(tracer.architecture);
    qemu_plugin_register_vcpu_tb_trans_cb(id, translate_while_booting);
    return !decoder || !tracer.folder;
}
