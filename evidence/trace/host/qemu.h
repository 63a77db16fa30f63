/* QEMU's command line, and its process. */
#ifndef EVIDENCE_TRACE_HOST_QEMU_H
#define EVIDENCE_TRACE_HOST_QEMU_H

#include <glib.h>

#include "evidence/trace/host/guest.h"

#define INITRAMFS_FILE "initramfs"
#define CONSOLE_FILE "console"

typedef struct {
    GPid process;
    int input, output; /* its monitor while it boots, and else the guest's console */
    const char *complaints;
} Qemu;

extern const char qemu_kernel_arguments[];

/* What `qemu --version` prints; or NULL, if it is missing or loads no plugin of ours. */
const char *qemu_version(Arena *arena, Architecture architecture, Error *error);

/* It boots, if `folder` is plan->booted; and else goes on from what is saved there. The results go to
 * `folder`. */
bool qemu_start(Arena *arena, const GuestPlan *plan, const char *folder, Qemu *qemu, Error *error);
/* Waits a moment for output, and copies it to `to` unless that is -1. False once QEMU has ended. */
bool qemu_relay(const Qemu *qemu, int to);
void qemu_save_and_quit(const Qemu *qemu);
bool qemu_finish(const Qemu *qemu, Error *error);

#endif
