#include "base/process.h"

#include <errno.h>
#include <spawn.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STREAM_COUNT = 3 };

static void read_stream(int stream, Text *text)
{
    char block[1 << 14];
    ssize_t length;
    for (off_t at = 0; (length = pread(stream, block, sizeof block, at)) > 0; at += length)
        text_add_bytes(text, block, (size_t)length);
}

bool process_wait(pid_t child, int *status)
{
    while (waitpid(child, status, 0) < 0)
        if (errno != EINTR)
            return false;
    return true;
}

static int run_on_streams(Process *process, const char *const *arguments, const int *streams)
{
    const Text *input = process->input;
    if (input &&
        pwrite(streams[STDIN_FILENO], text_string(input), input->length, 0) != (ssize_t)input->length)
        return EFBIG;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < STREAM_COUNT; i++)
        posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    pid_t child;
    int failure = posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure)
        return failure;

    int status = 0;
    if (!process_wait(child, &status))
        return errno;
    process->succeeded = status == 0;
    read_stream(streams[STDOUT_FILENO], &process->output);
    Text *complaints = &process->complaints;
    read_stream(streams[STDERR_FILENO], complaints);
    while (complaints->length && strchr("\n ", complaints->bytes[complaints->length - 1]))
        complaints->bytes[--complaints->length] = '\0';
    return 0;
}

/* Its three streams are files in memory, so neither side can block the other. */
int process_run(Process *process, const char *const *arguments)
{
    int streams[STREAM_COUNT];
    int opened = 0;
    while (opened < STREAM_COUNT && (streams[opened] = memfd_create("stream", MFD_CLOEXEC)) >= 0)
        opened++;
    int failure = opened == STREAM_COUNT ? run_on_streams(process, arguments, streams) : errno;
    while (opened > 0)
        close(streams[--opened]);
    return failure;
}

const char *process_last_complaint(const Process *process)
{
    if (process->complaints.length == 0)
        return "it gave no reason";
    const char *last_break = strrchr(process->complaints.bytes, '\n');
    return last_break ? last_break + 1 : process->complaints.bytes;
}

void process_free(Process *process)
{
    text_free(&process->output);
    text_free(&process->complaints);
}
