#include "evidence/record/counters/events.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* The names are libpfm4's. Rows that see other sockets come before those of their one-socket relatives. */
const TransferEvents transfer_events[] = {
    {"Xeon: Sapphire Rapids and later",
     {"MEM_LOAD_L3_HIT_RETIRED:XSNP_FWD", "MEM_LOAD_L3_MISS_RETIRED:REMOTE_HITM"},
     false},
    {"Xeon: Skylake to Ice Lake",
     {"MEM_LOAD_L3_HIT_RETIRED:XSNP_HITM", "MEM_LOAD_L3_MISS_RETIRED:REMOTE_HITM"},
     false},
    {"Xeon: Haswell and Broadwell",
     {"MEM_LOAD_UOPS_L3_HIT_RETIRED:XSNP_HITM", "MEM_LOAD_UOPS_L3_MISS_RETIRED:REMOTE_HITM"},
     false},
    {"Xeon E and Core: Skylake and later", {"MEM_LOAD_L3_HIT_RETIRED:XSNP_HITM"}, false},
    {"Xeon E3 and Core: Haswell and Broadwell", {"MEM_LOAD_UOPS_L3_HIT_RETIRED:XSNP_HITM"}, false},
    /* Zen counts a fill from another core of the CCX together with one from its L3. */
    {"Zen 6", {"DEMAND_DATA_CACHE_FILLS_FROM_SYSTEM:LOCAL_CCX:NEAR_CACHE:FAR_CACHE"}, true},
    {"Zen 5", {"DEMAND_DATA_CACHE_FILLS_FROM_SYSTEM:LOCAL_CCX:NEAR_FAR_CACHE_NEAR:NEAR_FAR_CACHE_FAR"}, true},
    {"Zen 4", {"DEMAND_DATA_CACHE_FILLS_FROM_SYSTEM:LOCAL_CCX:NEAR_CACHE_NEAR_FAR:FAR_CACHE_NEAR_FAR"}, true},
    {"Zen 3", {"DEMAND_DATA_CACHE_FILLS_FROM_SYSTEM:INT_CACHE:EXT_CACHE_LCL:EXT_CACHE_RMT"}, true},
    {"Zen 2", {"DATA_CACHE_REFILLS_FROM_SYSTEM:LS_MABRESP_LCL_CACHE:LS_MABRESP_RMT_CACHE"}, true},
    {"Itanium 2 Montecito", {"BUS_RD_HITM_SELF", "BUS_RD_INVAL_HITM_SELF"}, false},
    {"Neoverse N1, V1 and V2", {"L2D_CACHE_INVAL"}, true},
};

const size_t transfer_events_count = COUNT_OF(transfer_events);

/* The codes of cycles and of the events above are the same as that PMU's, by the tables in Linux 6.12's
 * tools/perf/pmu-events. Sierra Forest has no such events, and so no row. */
static const struct {
    const char *vendor;
    long family, first_model, last_model;
    const char *pmu;
} stand_ins[] = {
    {"AuthenticAMD", 25, 0x10, 0x1F, "amd64_fam19h_zen4"}, /* Zen 4 */
    {"AuthenticAMD", 25, 0x60, 0xFF, "amd64_fam19h_zen4"},
    {"AuthenticAMD", 26, 0x00, 0xFF, "amd64_fam19h_zen4"}, /* Zen 5 */
    {"GenuineIntel", 6, 0x6C, 0x6C, "icx"},                /* Ice Lake D */
    {"GenuineIntel", 6, 0xAD, 0xAE, "spr"},                /* Granite Rapids */
    {"GenuineIntel", 6, 0xCF, 0xCF, "spr"},                /* Emerald Rapids */
};

const char *stand_in_pmu(void)
{
    char line[256], vendor[sizeof line] = "";
    long family = -1, model = -1;
    FILE *file = fopen("/proc/cpuinfo", "re");
    while (file && model < 0 && fgets(line, sizeof line, file)) {
        char *value = strstr(line, ": ");
        line[strcspn(line, "\t")] = '\0';
        if (value && strcmp(line, "vendor_id") == 0)
            snprintf(vendor, sizeof vendor, "%s", value + 2);
        else if (value && strcmp(line, "cpu family") == 0)
            family = strtol(value + 2, NULL, 10);
        else if (value && strcmp(line, "model") == 0)
            model = strtol(value + 2, NULL, 10);
    }
    if (file)
        fclose(file);
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++)
        if (strstr(vendor, stand_ins[i].vendor) && family == stand_ins[i].family &&
            model >= stand_ins[i].first_model && model <= stand_ins[i].last_model)
            return stand_ins[i].pmu;
    return NULL;
}
