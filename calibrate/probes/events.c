#include "calibrate/probes/events.h"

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
    {"Zen 4",
     {"DEMAND_DATA_CACHE_FILLS_FROM_SYSTEM:LOCAL_CCX:NEAR_CACHE_NEAR_FAR:FAR_CACHE_NEAR_FAR"},
     false},
    {"Zen 3", {"DEMAND_DATA_CACHE_FILLS_FROM_SYSTEM:INT_CACHE:EXT_CACHE_LCL:EXT_CACHE_RMT"}, false},
    {"Zen 2", {"DATA_CACHE_REFILLS_FROM_SYSTEM:LS_MABRESP_LCL_CACHE:LS_MABRESP_RMT_CACHE"}, false},
    {"Itanium 2 Montecito", {"BUS_RD_HITM_SELF", "BUS_RD_INVAL_HITM_SELF"}, false},
    {"Neoverse N1, V1 and V2", {"L2D_CACHE_INVAL"}, true},
};

const size_t transfer_events_count = COUNT_OF(transfer_events);
