#include "model/result/result.h"

#define UNIT_SHARE UNIT_NUMBER
enum {
    IS_SHARE_NUMBER = 0,
    IS_SHARE_TIME = 0,
    IS_SHARE_CYCLES = 0,
    IS_SHARE_BANDWIDTH = 0,
    IS_SHARE_SHARE = 1
};
#define IS_ESTIMATE(Type) _Generic((Type){0}, Estimate : true, double : false)
#define ROW(GROUP, Part, Type, name, LISTED, UNIT, tolerance, small, formula)                                \
    {GROUP_##GROUP,     #name,           offsetof(Part, name),                                               \
     IS_ESTIMATE(Type), LISTED_##LISTED, UNIT_##UNIT,                                                        \
     IS_SHARE_##UNIT,   tolerance,       small},

#define WHOLE(...) ROW(WHOLE, Result, __VA_ARGS__)
#define LATENCY(...) ROW(LATENCY, Latency, __VA_ARGS__)
#define FUNCTION(...) ROW(FUNCTION, FunctionResult, __VA_ARGS__)
#define REQUEST(...) ROW(REQUEST, RequestResult, __VA_ARGS__)
#define REQUEST_LATENCY(...) ROW(REQUEST_LATENCY, Latency, __VA_ARGS__)
#define LOCK(...) ROW(LOCK, LockResult, __VA_ARGS__)
#define CALLER(...) ROW(CALLER, LockCaller, __VA_ARGS__)
#define LINE(...) ROW(LINE, LineResult, __VA_ARGS__)
#define USER(...) ROW(USER, LineUser, __VA_ARGS__)
#define TABLE(GROUP)                                                                                         \
    [GROUP_##GROUP] = (const ResultMetric[])                                                                 \
    {                                                                                                        \
        GROUP##_METRICS(GROUP)                                                                               \
        {                                                                                                    \
            0                                                                                                \
        }                                                                                                    \
    }

static const ResultMetric *const tables[] = {
    TABLE(WHOLE), TABLE(LATENCY), TABLE(FUNCTION), TABLE(REQUEST), TABLE(REQUEST_LATENCY),
    TABLE(LOCK),  TABLE(CALLER),  TABLE(LINE),     TABLE(USER)};

const ResultMetric *result_metrics(MetricGroup group)
{
    return tables[group];
}
