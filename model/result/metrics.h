/* The figures of a result. A new one is a row here: the structures, the stored form, the JSON, the intervals
 * and `observed` all follow from it.
 *
 * Type, name, where the JSON lists it, unit, tolerance, small, formula. Only a figure with a tolerance can be
 * observed; see ResultMetric. A formula is in the terms of study/profile/profile_result.c, and may use the
 * rows above it. */
#ifndef MODEL_RESULT_METRICS_H
#define MODEL_RESULT_METRICS_H

#include "model/values/quantity.h"

/* clang-format off */
#define WHOLE_METRICS(X) \
    X(Estimate, throughput, SUMMARY, NUMBER, 0.02, 0, RATE(builder->completed)) \
    X(Estimate, bytes, SUMMARY, BANDWIDTH, 0.02, 0, RATE(profile->bytes)) \
    X(Estimate, cpu_busy, SUMMARY, SHARE, 0.05, 0.02, fmin(ratio(sums->busy, profile->cpu_time), 1)) \
    X(Estimate, cpu_per_request, SUMMARY, TIME, 0.05, 0, PER_CALL(sums->busy)) \
    X(Estimate, cycles_per_request, DETAIL, CYCLES, 0.05, 0, own->cpu_per_request.mean * own->clock) \
    X(Estimate, transfers_per_request, DETAIL, NUMBER, 0.3, 0.1, PER_CALL(sums->transfers)) \
    X(double, stall_share, SUMMARY, SHARE, 0.25, 0.01, SHARE(sums->stall)) \
    X(double, spin_share, SUMMARY, SHARE, 0.25, 0.01, SHARE(sums->spin)) \
    X(double, offered, DETAIL, NUMBER, 0.02, 0, RATE(profile->offered)) \
    X(double, mean_in_flight, DETAIL, NUMBER, 0.1, 0.1, RATE(profile->in_flight)) \
    X(double, queue_wait_mean, DETAIL, TIME, 0.3, 1e-6, PER_CALL(profile->queue_wait)) \
    X(double, busiest_cpu, DETAIL, SHARE, 0.05, 0.02, RATE(profile->busiest_cpu)) \
    X(double, thread_utilisation, DETAIL, SHARE, 0.1, 0.02, RATE(profile->thread_utilisation)) \
    X(double, link_utilisation, DETAIL, SHARE, 0.05, 0.02, RATE(profile->link_utilisation)) \
    X(double, interconnect_utilisation, DETAIL, SHARE, 0.2, 0.02, RATE(profile->interconnect_utilisation)) \
    X(double, fixed_load, NOWHERE, NUMBER, 0, 0, PER_RUN(profile->fixed_load)) /* 0 unless every loop is open */ \
    X(double, round_trip, NOWHERE, TIME, 0, 0, RATE(profile->round_trip)) /* over an idle network */

/* One kind of request has fewer calls than all together, and so wider tolerances. */
#define LATENCY_METRICS(X) LATENCIES_WITHIN(X, 0.1, 0.15, 0.25, 0.5)
#define REQUEST_LATENCY_METRICS(X) LATENCIES_WITHIN(X, 0.15, 0.2, 0.3, 0.5)
#define LATENCIES_WITHIN(X, of_mean, of_p50, of_p99, of_p999) \
    X(Estimate, mean, SUMMARY, TIME, of_mean, 0, histogram->total / (double)histogram->count) \
    X(Estimate, p50, SUMMARY, TIME, of_p50, 0, histogram_quantile(histogram, 0.5)) \
    X(Estimate, p99, SUMMARY, TIME, of_p99, 0, histogram_quantile(histogram, 0.99)) \
    X(Estimate, p999, SUMMARY, TIME, of_p999, 0, histogram_quantile(histogram, 0.999))

#define REQUEST_METRICS(X) \
    X(Estimate, throughput, SUMMARY, NUMBER, 0.1, 0, RATE((double)row->latencies->count * calls_a_request(builder)))

/* Self time; stalls and spinning are parts of it. */
#define FUNCTION_METRICS(X) \
    X(double, share, SUMMARY, SHARE, 0.1, 0.01, SHARE(sums->busy)) \
    X(double, stall_share, SUMMARY, SHARE, 0.25, 0.01, SHARE(sums->stall)) \
    X(double, spin_share, SUMMARY, SHARE, 0.25, 0.01, SHARE(sums->spin)) \
    X(double, cpu_per_request, SUMMARY, TIME, 0.1, 0, PER_CALL(sums->busy)) \
    X(double, cycles_per_request, DETAIL, CYCLES, 0.1, 0, own->cpu_per_request * builder->result->clock) \
    X(double, children_share, DETAIL, SHARE, 0.1, 0.01, SHARE(with_callees[i])) \
    X(Estimate, share_interval, DETAIL, SHARE, 0, 0, own->share) \
    X(double, stall_per_request, NOWHERE, TIME, 0, 0, PER_CALL(sums->stall)) \
    X(double, slowed_per_request, NOWHERE, TIME, 0, 0, PER_CALL(sums->slowed)) \
    X(double, spin_per_request, NOWHERE, TIME, 0, 0, PER_CALL(sums->spin))

/* The mean wait is over contended acquisitions, as perf's is. Waits that span an end of a run add to the
 * total and not to that count, so the longest bounds the mean. It grows with the time watched. */
#define CALLER_METRICS(X) \
    X(double, acquisitions, SUMMARY, NUMBER, 0.1, 0, RATE(sums->acquisitions)) \
    X(double, contended, SUMMARY, NUMBER, 0.5, 100, RATE(sums->contended)) \
    X(double, wait_total, SUMMARY, NUMBER, 0.5, 0.01, RATE(sums->wait_total)) \
    X(double, wait_mean, SUMMARY, TIME, 0.5, 0, fmin(ratio(sums->wait_total, (double)sums->contended), sums->wait_max)) \
    X(double, wait_max, SUMMARY, TIME, 9, 0, sums->wait_max) \
    X(double, hold_mean, SUMMARY, TIME, 0.3, 20e-9, ratio(sums->hold_total, (double)sums->acquisitions))

/* A utilisation is that of the busiest instance or line. */
#define LOCK_METRICS(X) \
    CALLER_METRICS(X) \
    X(double, contended_share, DETAIL, SHARE, 0.3, 0.002, ratio(own->contended, own->acquisitions)) \
    X(double, retries, DETAIL, NUMBER, 0.5, 100, RATE(sums->retries)) \
    X(double, fallbacks, DETAIL, NUMBER, 0.5, 100, RATE(sums->fallbacks)) \
    X(double, spin_share, DETAIL, SHARE, 0.25, 0.01, SHARE(sums->spin)) \
    X(double, utilisation, DETAIL, SHARE, 0.2, 0.02, RATE(row->weighted))

#define LINE_METRICS(X) \
    X(double, transfers, SUMMARY, NUMBER, 0.3, 100, RATE(sums->transfers)) \
    X(double, false_transfers, DETAIL, NUMBER, 0.3, 100, RATE(sums->false_transfers)) \
    X(double, stall_share, SUMMARY, SHARE, 0.25, 0.01, SHARE(sums->stall)) \
    X(double, utilisation, DETAIL, SHARE, 0.2, 0.02, RATE(row->weighted)) \
    X(double, miss_mean, DETAIL, TIME, 0.3, 10e-9, ratio(sums->stall, (double)sums->transfers))

#define USER_METRICS(X) \
    X(double, transfers, SUMMARY, NUMBER, 0, 0, RATE(sums->transfers)) \
    X(double, false_transfers, SUMMARY, NUMBER, 0, 0, RATE(sums->false_transfers)) \
    X(double, stall_share, SUMMARY, SHARE, 0, 0, SHARE(sums->stall))

#define FIGURE_MEMBER(Type, name, ...) Type name;
/* clang-format on */

typedef enum {
    GROUP_WHOLE,
    GROUP_LATENCY,
    GROUP_FUNCTION,
    GROUP_REQUEST,
    GROUP_REQUEST_LATENCY,
    GROUP_LOCK,
    GROUP_CALLER,
    GROUP_LINE,
    GROUP_USER
} MetricGroup;

/* A summary is also in each row of a sweep. */
typedef enum { LISTED_SUMMARY, LISTED_DETAIL, LISTED_NOWHERE } MetricListed;

typedef struct {
    MetricGroup group;
    const char *key;
    size_t offset;    /* in the group's part of a result */
    bool is_estimate; /* or else a double */
    MetricListed listed;
    Unit unit;
    bool is_share;
    double tolerance; /* unless one is given; none is taken to be under half of it, for the model errs too */
    double small;     /* a size below which differences matter less and less */
} ResultMetric;

/* The group's figures, up to one without a key. */
const ResultMetric *result_metrics(MetricGroup group);

#endif
