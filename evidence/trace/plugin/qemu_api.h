/* The calls of QEMU's plugin interface that are used. Debian 12 installs no header, and these are the same in
 * every version of it from 1 to 5. */
#ifndef EVIDENCE_TRACE_PLUGIN_QEMU_API_H
#define EVIDENCE_TRACE_PLUGIN_QEMU_API_H

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define EXPORTED __attribute__((visibility("default")))

typedef uint64_t PluginId;
typedef uint32_t MemoryInfo;
typedef struct qemu_plugin_tb QemuBlock;
typedef struct qemu_plugin_insn QemuInstruction;
typedef struct qemu_plugin_hwaddr QemuAddress;

enum { QEMU_NO_REGISTERS = 0, QEMU_READS_REGISTERS = 1, QEMU_LOADS_AND_STORES = 3 };

typedef void MemoryCallback(unsigned cpu, MemoryInfo info, uint64_t address, void *context);

EXPORTED int qemu_plugin_install(PluginId id, const void *qemu, int count, char **arguments);

void qemu_plugin_reset(PluginId id, void (*then)(PluginId id));
void qemu_plugin_register_atexit_cb(PluginId id, void (*callback)(PluginId id, void *context), void *context);
void qemu_plugin_register_flush_cb(PluginId id, void (*callback)(PluginId id));
void qemu_plugin_register_vcpu_tb_trans_cb(PluginId id, void (*callback)(PluginId id, QemuBlock *block));
void qemu_plugin_register_vcpu_tb_exec_cb(QemuBlock *block, void (*callback)(unsigned cpu, void *context),
                                          int flags, void *context);
void qemu_plugin_register_vcpu_mem_cb(QemuInstruction *instruction, MemoryCallback *callback, int flags,
                                      int directions, void *context);

size_t qemu_plugin_tb_n_insns(const QemuBlock *block);
QemuInstruction *qemu_plugin_tb_get_insn(const QemuBlock *block, size_t index);
uint64_t qemu_plugin_insn_vaddr(const QemuInstruction *instruction);
size_t qemu_plugin_insn_size(const QemuInstruction *instruction);
void *qemu_plugin_insn_haddr(const QemuInstruction *instruction);

unsigned qemu_plugin_mem_size_shift(MemoryInfo info);
bool qemu_plugin_mem_is_store(MemoryInfo info);
QemuAddress *qemu_plugin_get_hwaddr(MemoryInfo info, uint64_t address);
bool qemu_plugin_hwaddr_is_io(const QemuAddress *address);
uint64_t qemu_plugin_hwaddr_phys_addr(const QemuAddress *address);

/* From QEMU 9.0; NULL before. */
typedef struct QemuRegister QemuRegister;
typedef struct {
    QemuRegister *handle;
    const char *name, *feature;
} QemuRegisterName;
__attribute__((weak, visibility("default"))) GArray *qemu_plugin_get_registers(void);
__attribute__((weak, visibility("default"))) int qemu_plugin_read_register(QemuRegister *handle,
                                                                           GByteArray *value);

#endif
