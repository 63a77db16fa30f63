#include "report/answers/runs/folded.h"

#include "report/render/escape.h"

static void write_path(const Result *result, const PathResult *path, Text *out)
{
    if (path->caller != NONE) {
        write_path(result, &result->paths[path->caller], out);
        text_add(out, ";");
    }
    size_t start = out->length;
    escape_terminal(out, path->function);
    for (size_t i = start; i < out->length; i++)
        if (out->bytes[i] == ';') /* the format cannot escape its separator */
            out->bytes[i] = ':';
}

void folded_write(const Result *result, Text *out)
{
    double busy_nanoseconds = 1e9 * result->cpu_busy.mean * result->cpus;
    for (const PathResult *path = result->paths; path < result->paths + result->path_count; path++) {
        double weight = round(path->share * busy_nanoseconds);
        if (weight > 0) {
            write_path(result, path, out);
            text_format(out, " %.0f\n", weight);
        }
    }
}
