#include "sim/core/job.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "base/hash.h"

static bool send_bytes(int socket, const void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t count = send(socket, (const char *)bytes + done, length - done, MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR)
            return false;
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

static bool receive_bytes(int socket, void *bytes, size_t length, int flags)
{
    for (size_t done = 0; done < length;) {
        ssize_t count = recv(socket, (char *)bytes + done, length - done, flags);
        if (count == 0 || (count < 0 && errno != EINTR))
            return false;
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

/* Differs between releases, and between builds whose structures differ in size. */
static uint64_t build_stamp(void)
{
#define ELEMENT_SIZE(Type, array, count) sizeof(Type),
    const size_t sizes[] = {PROGRAM_ARRAYS(ELEMENT_SIZE) TALLY_ARRAYS(ELEMENT_SIZE) sizeof(Program),
                            sizeof(Tally), sizeof(RunPlan)};
#undef ELEMENT_SIZE
    return hash_text(hash_bytes(0, sizes, sizeof sizes), HOTLINE_VERSION);
}

static bool send_stamp(int socket)
{
    uint64_t stamp = build_stamp();
    return send_bytes(socket, &stamp, sizeof stamp);
}

static bool receive_stamp(int socket)
{
    uint64_t stamp = 0;
    return receive_bytes(socket, &stamp, sizeof stamp, 0) && stamp == build_stamp();
}

/* NULL once `intact` is false, so that a structure cut short holds none of the sender's addresses. */
static void *receive_array(int socket, size_t count, size_t size, bool *intact)
{
    if (!*intact || count == 0)
        return NULL;
    void *array = memory_new(count, size);
    *intact = receive_bytes(socket, array, count * size, 0);
    return array;
}

#define SEND_ARRAY(Type, array, count) &&send_bytes(socket, whole->array, whole->count * sizeof(Type))
#define RECEIVE_ARRAY(Type, array, count)                                                                    \
    whole->array = receive_array(socket, whole->count, sizeof(Type), &intact);

static bool send_program(int socket, const Program *whole)
{
    return send_bytes(socket, whole, sizeof *whole) PROGRAM_ARRAYS(SEND_ARRAY);
}

static bool send_tally(int socket, const Tally *whole)
{
    return send_bytes(socket, whole, sizeof *whole) TALLY_ARRAYS(SEND_ARRAY);
}

static Program *receive_program(int socket)
{
    Program *whole = NEW(Program, 1);
    bool intact = receive_bytes(socket, whole, sizeof *whole, 0);
    PROGRAM_ARRAYS(RECEIVE_ARRAY)
    if (intact)
        return whole;
    program_free(whole);
    return NULL;
}

static Tally *receive_tally(int socket)
{
    Tally *whole = NEW(Tally, 1);
    bool intact = receive_bytes(socket, whole, sizeof *whole, 0);
    TALLY_ARRAYS(RECEIVE_ARRAY)
    if (intact)
        return whole;
    tally_free(whole);
    return NULL;
}

bool job_send(int socket, const Program *program, const RunPlan *plan)
{
    return send_stamp(socket) && send_bytes(socket, plan, sizeof *plan) && send_program(socket, program);
}

bool job_receive(int socket, Program **program, RunPlan *plan)
{
    if (!receive_stamp(socket) || !receive_bytes(socket, plan, sizeof *plan, 0))
        return false;
    *program = receive_program(socket);
    return *program != NULL;
}

bool job_send_answer(int socket, const Tally *tally, const Error *error)
{
    const Error none = {.kind = ERROR_NONE};
    return send_stamp(socket) && send_bytes(socket, tally ? &none : error, sizeof(Error)) &&
           (!tally || send_tally(socket, tally));
}

bool job_receive_answer(int socket, Tally **tally, Error *error)
{
    Error received;
    *tally = NULL;
    if (!receive_stamp(socket) || !receive_bytes(socket, &received, sizeof received, 0))
        return false;
    if (received.kind != ERROR_NONE) {
        *error = received;
        return true;
    }
    *tally = receive_tally(socket);
    return *tally != NULL;
}

bool job_is_coming(int socket)
{
    char first;
    return receive_bytes(socket, &first, 1, MSG_PEEK);
}

void job_explain_status(int status, Error *error)
{
    if (status == JOB_STATUS_UNKNOWN)
        error_append(error, "ended for a reason that cannot be learnt");
    else if (WIFSIGNALED(status))
        error_append(error, "was killed by signal %d (%s)", WTERMSIG(status), strsignal(WTERMSIG(status)));
    else
        error_append(error, "ended with status %d", WEXITSTATUS(status));
}
