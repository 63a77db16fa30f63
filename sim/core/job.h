/* What passes over the socket to hotline-worker and back: a program and its plan, then a tally or an error.
 *
 * Both ends are one build on one host, so structures go as they lie in memory. Sending never raises SIGPIPE;
 * each function is false if the other end has gone, or is of another build. */
#ifndef SIM_CORE_JOB_H
#define SIM_CORE_JOB_H

#include "sim/core/run.h"

bool job_send(int socket, const Program *program, const RunPlan *plan);
bool job_receive(int socket, Program **program, RunPlan *plan);

/* `error` counts only where the tally is NULL. */
bool job_send_answer(int socket, const Tally *tally, const Error *error);
bool job_receive_answer(int socket, Tally **tally, Error *error);

/* What hotline-worker exits with when job_receive() meets another build. */
enum { JOB_EXIT_OTHER_BUILD = 3 };

/* Whether job_receive() has something to read, rather than the end of the input. Waits for either. */
bool job_is_coming(int socket);

/* Appends how a process ended, such as "was killed by signal 9 (Killed)", from its wait status. */
enum { JOB_STATUS_UNKNOWN = -1 };
void job_explain_status(int status, Error *error);

#endif
