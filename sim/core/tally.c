#include "sim/core/tally.h"

#include <math.h>
#include <stdlib.h>

/* Buckets are one picosecond wide up to 2 * HISTOGRAM_STEPS, and twice as wide in each octave after. */
static uint32_t bucket_of(uint64_t picos)
{
    uint32_t octave = (uint32_t)(__builtin_clzll(HISTOGRAM_STEPS) - __builtin_clzll(picos | HISTOGRAM_STEPS));
    uint32_t bucket = octave * HISTOGRAM_STEPS + (uint32_t)(picos >> octave);
    return bucket < HISTOGRAM_BUCKETS ? bucket : HISTOGRAM_BUCKETS - 1;
}

static double bucket_start(uint32_t bucket)
{
    if (bucket < HISTOGRAM_STEPS)
        return bucket;
    return ldexp(HISTOGRAM_STEPS + bucket % HISTOGRAM_STEPS, (int)(bucket / HISTOGRAM_STEPS) - 1);
}

static void widen(Histogram *histogram, Picos least, Picos most)
{
    if (!histogram->count || least < histogram->least)
        histogram->least = least;
    if (most > histogram->most)
        histogram->most = most;
}

void histogram_add(Histogram *histogram, Picos latency)
{
    widen(histogram, latency, latency);
    histogram->count++;
    histogram->total += (double)latency / PICOS_PER_SECOND;
    histogram->buckets[bucket_of((uint64_t)latency)]++;
}

void histogram_merge(Histogram *into, const Histogram *from)
{
    if (!from->count)
        return;
    widen(into, from->least, from->most);
    into->count += from->count;
    into->total += from->total;
    for (uint32_t bucket = 0; bucket < HISTOGRAM_BUCKETS; bucket++)
        into->buckets[bucket] += from->buckets[bucket];
}

double histogram_quantile(const Histogram *histogram, double fraction)
{
    double left = fraction * (double)histogram->count;
    for (uint32_t bucket = 0; bucket < HISTOGRAM_BUCKETS; bucket++) {
        double count = histogram->buckets[bucket];
        if (count > 0 && left <= count) {
            double low = fmax(bucket_start(bucket), (double)histogram->least);
            double high = fmin(bucket_start(bucket + 1), (double)histogram->most);
            return (low + (high - low) * left / count) / PICOS_PER_SECOND;
        }
        left -= count;
    }
    return (double)histogram->most / PICOS_PER_SECOND;
}

void tally_free(Tally *tally)
{
    if (!tally)
        return;
#define FREE_ARRAY(Type, array, count) free(tally->array);
    TALLY_ARRAYS(FREE_ARRAY)
#undef FREE_ARRAY
    free(tally);
}
