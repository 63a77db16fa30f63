#include "evidence/readers/nfs/nfs_calls.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

/* RFC 1094, RFC 1813, and RFC 7530, 8881, 7862 and 8276. */
static const char *const version2[] = {"NULL", "GETATTR", "SETATTR", "ROOT",   "LOOKUP",  "READLINK",
                                       "READ", "WRCACHE", "WRITE",   "CREATE", "REMOVE",  "RENAME",
                                       "LINK", "SYMLINK", "MKDIR",   "RMDIR",  "READDIR", "STATFS"};
static const char *const version3[] = {"NULL",   "GETATTR", "SETATTR",  "LOOKUP", "ACCESS",  "READLINK",
                                       "READ",   "WRITE",   "CREATE",   "MKDIR",  "SYMLINK", "MKNOD",
                                       "REMOVE", "RMDIR",   "RENAME",   "LINK",   "READDIR", "READDIRPLUS",
                                       "FSSTAT", "FSINFO",  "PATHCONF", "COMMIT"};
static const char *const version4[] = {NULL,
                                       NULL,
                                       NULL,
                                       "ACCESS",
                                       "CLOSE",
                                       "COMMIT",
                                       "CREATE",
                                       "DELEGPURGE",
                                       "DELEGRETURN",
                                       "GETATTR",
                                       "GETFH",
                                       "LINK",
                                       "LOCK",
                                       "LOCKT",
                                       "LOCKU",
                                       "LOOKUP",
                                       "LOOKUPP",
                                       "NVERIFY",
                                       "OPEN",
                                       "OPENATTR",
                                       "OPEN_CONFIRM",
                                       "OPEN_DOWNGRADE",
                                       "PUTFH",
                                       "PUTPUBFH",
                                       "PUTROOTFH",
                                       "READ",
                                       "READDIR",
                                       "READLINK",
                                       "REMOVE",
                                       "RENAME",
                                       "RENEW",
                                       "RESTOREFH",
                                       "SAVEFH",
                                       "SECINFO",
                                       "SETATTR",
                                       "SETCLIENTID",
                                       "SETCLIENTID_CONFIRM",
                                       "VERIFY",
                                       "WRITE",
                                       "RELEASE_LOCKOWNER",
                                       "BACKCHANNEL_CTL",
                                       "BIND_CONN_TO_SESSION",
                                       "EXCHANGE_ID",
                                       "CREATE_SESSION",
                                       "DESTROY_SESSION",
                                       "FREE_STATEID",
                                       "GET_DIR_DELEGATION",
                                       "GETDEVICEINFO",
                                       "GETDEVICELIST",
                                       "LAYOUTCOMMIT",
                                       "LAYOUTGET",
                                       "LAYOUTRETURN",
                                       "SECINFO_NO_NAME",
                                       "SEQUENCE",
                                       "SET_SSV",
                                       "TEST_STATEID",
                                       "WANT_DELEGATION",
                                       "DESTROY_CLIENTID",
                                       "RECLAIM_COMPLETE",
                                       "ALLOCATE",
                                       "COPY",
                                       "COPY_NOTIFY",
                                       "DEALLOCATE",
                                       "IO_ADVISE",
                                       "LAYOUTERROR",
                                       "LAYOUTSTATS",
                                       "OFFLOAD_CANCEL",
                                       "OFFLOAD_STATUS",
                                       "READ_PLUS",
                                       "SEEK",
                                       "WRITE_SAME",
                                       "CLONE",
                                       "GETXATTR",
                                       "SETXATTR",
                                       "LISTXATTRS",
                                       "REMOVEXATTR"};

const char *nfs_procedure_name(unsigned version, size_t number)
{
    if (version == 2)
        return number < COUNT_OF(version2) ? version2[number] : NULL;
    if (version == 3)
        return number < COUNT_OF(version3) ? version3[number] : NULL;
    return number < COUNT_OF(version4) ? version4[number] : NULL;
}

bool nfs_is_procedure(Word name)
{
    for (unsigned version = 2; version <= 4; version++)
        for (size_t number = 0; number < COUNT_OF(version4); number++) {
            const char *known = nfs_procedure_name(version, number);
            if (known && strlen(known) == name.length && strncasecmp(known, name.text, name.length) == 0)
                return true;
        }
    return false;
}

void nfs_calls_add(Arena *arena, Evidence *table, Word name, double count)
{
    char *capitals = arena_slice(arena, name.text, name.length);
    for (char *c = capitals; *c; c++)
        *c = (char)toupper((unsigned char)*c);
    *ARENA_PUSH(arena, table->requests, table->request_count) =
        (SeenRequest){.name = strcmp(capitals, "RDIRPLUS") == 0 ? "READDIRPLUS" : capitals, .count = count};
}

double nfs_calls_sum(const Evidence *table)
{
    double sum = 0;
    for (size_t i = 0; i < table->request_count; i++)
        sum += table->requests[i].count;
    return sum;
}

void nfs_calls_check_total(Scan *scan, Evidence *table, double stated)
{
    double sum = nfs_calls_sum(table);
    /* A busy server counts on while the table is printed. */
    if (fabs(sum - stated) <= 0.001 * stated)
        return;
    table->cut_short = sum < stated;
    scan_caution(scan, table,
                 arena_format(scan->arena, "the rows add up to %.0f and the stated total is %.0f%s", sum,
                              stated, sum < stated ? ", so the table is cut short" : ""));
}

static bool counts_compounds(const Evidence *table)
{
    return table->request_count == 2 && strcmp(table->requests[1].name, "COMPOUND") == 0;
}

void nfs_calls_choose_main(EvidenceFile *file, size_t first)
{
    Evidence *best = NULL;
    int best_rank = 0;
    for (size_t i = first; i < file->count; i++) {
        Evidence *table = file->tables[i];
        if (table->call_total == 0) {
            bool details_above =
                table->counts_operations && i > first && counts_compounds(file->tables[i - 1]);
            table->call_total = details_above ? file->tables[i - 1]->call_total : nfs_calls_sum(table);
        }
        bool is_acl = table->title && strstr(table->title, "acl");
        int rank = 4 * (table->call_total > 0) + 2 * !is_acl + !table->of_client;
        if (!best || rank > best_rank ||
            (rank == best_rank && (table->call_total > best->call_total ||
                                   (counts_compounds(best) && table->counts_operations)))) {
            best = table;
            best_rank = rank;
        }
        table->secondary = true;
    }
    if (best)
        best->secondary = false;
}
