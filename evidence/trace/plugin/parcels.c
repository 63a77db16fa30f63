/* Carrying the guest's results out, and its inputs in. It can name no other file. */
#include <stdio.h>

#include "evidence/trace/job.h"
#include "evidence/trace/plugin/tracer.h"

static FILE *open_numbered(const char *pattern, uint32_t number, const char *mode)
{
    g_autofree char *name = g_strdup_printf(pattern, number),
                    *path = g_build_filename(tracer.folder, name, NULL);
    return fopen(path, mode);
}

void parcel_take(const Parcel *parcel)
{
    FILE *file = parcel->number < RESULT_COUNT ? open_numbered(RESULT_FILE, parcel->number, "abe") : NULL;
    if (!file)
        return;
    if (ftell(file) < LIMIT_TOOL_OUTPUT_BYTES - PARCEL_BYTES)
        fwrite(parcel->bytes, 1, MIN(parcel->length, PARCEL_BYTES), file);
    fclose(file);
}

void parcel_fill(Parcel *parcel)
{
    FILE *file = open_numbered(INPUT_FILE, parcel->number, "rbe");
    parcel->length = file && fseeko(file, (off_t)parcel->offset, SEEK_SET) == 0
                         ? (uint32_t)fread(parcel->bytes, 1, PARCEL_BYTES, file)
                         : 0;
    if (file)
        fclose(file);
}
