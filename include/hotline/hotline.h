/* libhotline: simulating cacheline and lock contention in multiprocessor servers.
 *
 * Errors. A function that can fail returns NULL or false and changes nothing. If its last argument is not
 * NULL, it leaves an error there, which the caller frees. The library never prints and never exits.
 *
 * Ownership. What a function returns without `const` is the caller's, to be given to the matching free
 * function; each of those accepts NULL. What it returns with `const` lasts as long as the object that it came
 * from. No object refers to another, so they may be freed in any order.
 *
 * Threads. Any number may use one object at once through `const` pointers.
 *
 * Units. Seconds, bytes and fractions of one. Text is read and written the same way in every locale. */
#ifndef HOTLINE_HOTLINE_H
#define HOTLINE_HOTLINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

typedef struct hl_error hl_error;
typedef struct hl_scenario hl_scenario;
typedef struct hl_options hl_options;
typedef struct hl_result hl_result;
typedef struct hl_comparison hl_comparison;

/* Such as "1.1.0". */
const char *hl_version(void);

/* "file:line:column: cause; remedy", with as much of the place as is known. */
const char *hl_error_message(const hl_error *error);
/* True if an input or argument was wrong; false if the work failed. */
bool hl_error_is_input(const hl_error *error);
void hl_error_free(hl_error *error);

/* Scenarios. A fault that depends on the whole scenario, such as a name that is never declared, is found when
 * it is run. */

/* `name` is a path or a bundled name. */
hl_scenario *hl_scenario_load(const char *name, hl_error **error);
/* From YAML or JSON text. Messages call it `name`. */
hl_scenario *hl_scenario_parse(const char *name, const char *text, hl_error **error);
/* `path` is dotted, such as "server.threads", or is a parameter's name; `value` is YAML. */
bool hl_scenario_set(hl_scenario *scenario, const char *path, const char *value, hl_error **error);
/* A new scenario with one of its `changes` made, or several joined by +. */
hl_scenario *hl_scenario_apply(const hl_scenario *scenario, const char *change, hl_error **error);
/* Warnings from loading, setting and changing it, from index 0; NULL past the last. */
const char *hl_scenario_warning(const hl_scenario *scenario, size_t index);
void hl_scenario_free(hl_scenario *scenario);

/* Options. Wherever they are taken, NULL means the defaults, which are those of the program. */

/* `fraction` runs from 0 to 1 within a stage. Called on any thread, never on two at once, in the C locale.
 * Return false to stop: the work then fails, once the runs in progress have ended. */
typedef bool hl_progress(void *context, const char *stage, double fraction);

hl_options *hl_options_new(hl_error **error);
void hl_options_set_seed(hl_options *options, uint64_t seed);
/* 0: until the noise is small. */
void hl_options_set_runs(hl_options *options, uint32_t runs);
/* The simulated time of one run; 0: found by a pilot. */
void hl_options_set_duration(hl_options *options, double seconds);
/* Scales the length of runs and the budget of events: 0.2 is quick and rough. 0 means 1. */
void hl_options_set_effort(hl_options *options, double factor);
/* Host threads; 0: one for each CPU. It never changes a result. */
void hl_options_set_jobs(hl_options *options, uint32_t jobs);
void hl_options_set_progress(hl_options *options, hl_progress *progress, void *context);
void hl_options_free(hl_options *options);

/* Results. */

/* A mean and its 95% interval. Whatever the runs cannot support is NaN, such as the latency of an overloaded
 * server, or the interval of a figure that has none. */
typedef struct {
    double mean, low, high;
} hl_estimate;

typedef enum { HL_REQUESTS, HL_FUNCTIONS, HL_LOCKS, HL_LINES } hl_table;

hl_result *hl_run(const hl_scenario *scenario, const hl_options *options, hl_error **error);

/* A figure of the whole: "throughput", "bytes", "cpu_busy", "cpu_per_request", "latency.p99" and so on. */
bool hl_result_figure(const hl_result *result, const char *figure, hl_estimate *value, hl_error **error);
/* The names in a table, from index 0; NULL past the last. Requests are in the scenario's order; in the other
 * tables the costliest comes first. */
const char *hl_result_name(const hl_result *result, hl_table table, size_t index);
/* A figure of the row called `name`: a function's "share", a lock's "wait_mean", a request's "latency.p99".
 */
bool hl_result_row_figure(const hl_result *result, hl_table table, const char *name, const char *figure,
                          hl_estimate *value, hl_error **error);
/* What limits it: its kind ("cpu", "lock", "line" and so on), its name, and sentences that say so. */
const char *hl_result_bottleneck_kind(const hl_result *result);
const char *hl_result_bottleneck_name(const hl_result *result);
const char *hl_result_bottleneck_words(const hl_result *result);
/* False if the server was overloaded or never settled. */
bool hl_result_is_steady(const hl_result *result);
/* Sentences that belong beside the figures, from index 0; NULL past the last. */
const char *hl_result_warning(const hl_result *result, size_t index);
void hl_result_free(hl_result *result);

/* Comparisons. */

/* Runs the scenario and each of `count` changes in pairs. With none, it takes every change that there is. */
hl_comparison *hl_compare(const hl_scenario *scenario, const char *const *changes, size_t count,
                          const hl_options *options, hl_error **error);

/* What `hotline predict` does. Each path is of a sketch, of tool output or of a folder of it. The changes are
 * the sketch's; where it has none, they are the fixes that gain most, best first. What was assumed is among
 * the baseline's warnings. It fails if the model cannot be made to explain the files. */
hl_comparison *hl_predict(const char *const *paths, size_t count, const hl_options *options,
                          hl_error **error);

/* The same on another machine, as with --on and --at-cpus; either may be NULL or 0. `after`, unless it is
 * NULL, is a trace of the patched program, which is then the one change. */
hl_comparison *hl_predict_on(const char *const *paths, size_t count, const char *after, const char *machine,
                             uint32_t cpus, const hl_options *options, hl_error **error);

const hl_result *hl_comparison_baseline(const hl_comparison *comparison);
size_t hl_comparison_count(const hl_comparison *comparison);
/* Of each change, from index 0; NULL or NaN past the last. A positive gain is better. */
const char *hl_comparison_name(const hl_comparison *comparison, size_t index);
hl_estimate hl_comparison_gain(const hl_comparison *comparison, size_t index);
const char *hl_comparison_cause(const hl_comparison *comparison, size_t index);
/* The unknown that widens the gain's interval most; also NULL if there is none, or the runs cannot tell. */
const char *hl_comparison_doubt(const hl_comparison *comparison, size_t index);
const hl_result *hl_comparison_result(const hl_comparison *comparison, size_t index);
void hl_comparison_free(hl_comparison *comparison);

/* Tracing. */

/* The flags of `hotline trace`. 0 or NULL is not given. */
typedef struct {
    const char *const *command; /* it ends in NULL */
    const char *const *call;    /* functions; they end in NULL */
    double calls;
    const char *load;
    uint32_t cpus;
    double duration;
    const char *kernel, *disk, *nfsd, *mix;
} hl_trace_plan;

/* What `hotline trace` does: fills `folder`, for hl_predict(). What the command prints is dropped. Of the
 * options, only the progress counts; stopping keeps what was gathered. */
bool hl_trace(const char *folder, const hl_trace_plan *plan, const hl_options *options, hl_error **error);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
