#include "evidence/trace/nfs_mix.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

#include "evidence/readers/scan/patterns.h"
#include "evidence/tables.h"
#include "model/program/resolved.h"

static const double usual_bytes = 4096, notable_part = 0.005;

/* The first name is the protocol's, and the others stand for the same work. */
static const struct {
    const char *name, *others, *in_version_3, *in_version_4;
} operations[NFS_OPERATION_COUNT] = {{"GETATTR", "", "nfsd3_proc_getattr", "nfsd4_getattr"},
                                     {"ACCESS", "", "nfsd3_proc_access", "nfsd4_access"},
                                     {"LOOKUP", "", "nfsd3_proc_lookup", "nfsd4_lookup"},
                                     {"READ", "READ_PLUS READPLUS", "nfsd3_proc_read", "nfsd4_read"},
                                     {"WRITE", "", "nfsd3_proc_write", "nfsd4_write"},
                                     {"COMMIT", "", "nfsd3_proc_commit", "nfsd4_commit"},
                                     {"READDIR", "READDIRPLUS", "nfsd3_proc_readdirplus", "nfsd4_readdir"},
                                     {"SETATTR", "", "nfsd3_proc_setattr", "nfsd4_setattr"},
                                     {"REMOVE", "", "nfsd3_proc_remove", "nfsd4_remove"},
                                     {"RENAME", "", "nfsd3_proc_rename", "nfsd4_rename"},
                                     {"OPEN", "OPEN_NOAT*", NULL, "nfsd4_open"},
                                     {"CLOSE", "", NULL, "nfsd4_close"},
                                     {"LOCK", "", NULL, "nfsd4_lock"},
                                     {"LOCKU", "", NULL, "nfsd4_locku"},
                                     {"DELEGRETURN", "", NULL, "nfsd4_delegreturn"},
                                     {"CREATE", "", "nfsd3_proc_create", "nfsd_create_setattr"}};

const char *nfs_operation_function(int version, NfsOperation operation)
{
    return version == 3 ? operations[operation].in_version_3 : operations[operation].in_version_4;
}

const char *nfs_operation_name(int version, NfsOperation operation)
{
    return !nfs_operation_function(version, operation) ? NULL
           : version == 3 && operation == NFS_READDIR  ? operations[operation].others
                                                       : operations[operation].name;
}

static bool add_weight(NfsMix *mix, const char *name, double weight)
{
    for (NfsOperation each = 0; each < NFS_OPERATION_COUNT; each++)
        if (nfs_operation_name(mix->version, each) &&
            (strcmp(operations[each].name, name) == 0 || patterns_match(operations[each].others, name))) {
            mix->weights[each] += weight;
            return true;
        }
    return false;
}

/* Counts of operations have one GETATTR for each compound that ends with it. */
static void leave_out_trailing_getattrs(NfsMix *mix)
{
    static const NfsOperation followed[] = {NFS_ACCESS, NFS_LOOKUP, NFS_WRITE,      NFS_SETATTR,
                                            NFS_OPEN,   NFS_CLOSE,  NFS_DELEGRETURN};
    for (size_t i = 0; i < COUNT_OF(followed); i++)
        mix->weights[NFS_GETATTR] = fmax(mix->weights[NFS_GETATTR] - mix->weights[followed[i]], 0);
}

static void take_table(const Evidence *table, NfsMix *mix, Notes *notes)
{
    double all = 0, left_out = 0;
    for (const SeenRequest *row = table->requests; row < table->requests + table->request_count; row++) {
        double count =
            patterns_match("SEQUENCE PUTFH PUTROOTFH GETFH SAVEFH RESTOREFH", row->name) ? 0 : row->count;
        all += count;
        left_out += add_weight(mix, row->name, count) ? 0 : count;
    }
    if (table->counts_operations)
        leave_out_trailing_getattrs(mix);
    if (left_out > notable_part * all)
        notes_add(notes, table->place,
                  "%.0f%% of these calls are of kinds that the clients do not send in this version, and are "
                  "left out",
                  100 * left_out / all);
}

static bool read_statistics(const char *path, NfsMix *mix, Notes *notes, Error *error)
{
    EvidenceFile file;
    Tables tables;
    Arena arena = {0};
    if (!evidence_load(path, &file, notes, error))
        return false;
    bool done =
        tables_choose(&arena, &file, 1, 0, &tables, notes, error) &&
        (tables.mix ||
         error_input(error, "--mix: %s has no counts of NFS calls; give the output of nfsstat -s", path));
    if (done)
        take_table(tables.mix, mix, notes);
    arena_free(&arena);
    evidence_free(&file);
    return done;
}

static bool read_bundled(const char *name, NfsMix *mix, Error *error)
{
    Arena arena = {0};
    const char *yaml = arena_format(&arena, "{hotline: 1, extends: [%s, %s]}",
                                    mix->version == 3 ? "knfsd-6" : "knfsd-6-v4", name);
    Scenario *scenario = scenario_parse("--mix", yaml, strlen(yaml), NULL, error);
    Program *program = scenario ? program_compile(scenario, NULL, NULL, error) : NULL;
    Resolved *resolved = program ? resolved_new(program) : NULL;
    for (size_t i = 0; resolved && i < resolved->request_count; i++)
        add_weight(mix, resolved->requests[i].name, resolved->requests[i].share);
    for (uint32_t i = 0; program && i < program->request_count; i++) {
        const Request *request = &program->requests[i];
        if (strcmp(program_name(program, request->name), "READ") == 0)
            mix->read_bytes = request->reply_bytes.mean;
        if (strcmp(program_name(program, request->name), "WRITE") == 0)
            mix->write_bytes = request->call_bytes.mean;
    }
    /* In whole pages, and so without the headers. */
    mix->read_bytes = fmin(fmax(floor(mix->read_bytes / usual_bytes), 1) * usual_bytes, LARGEST_NFS_TRANSFER);
    mix->write_bytes =
        fmin(fmax(floor(mix->write_bytes / usual_bytes), 1) * usual_bytes, LARGEST_NFS_TRANSFER);
    bool done = program != NULL;
    if (program) {
        resolved_free(resolved);
        program_free(program);
    }
    scenario_free(scenario);
    arena_free(&arena);
    return done;
}

bool nfs_mix_read(const char *version, const char *source, NfsMix *mix, Notes *notes, Error *error)
{
    *mix = (NfsMix){patterns_match("v3 3", version) ? 3 : 4, .read_bytes = usual_bytes,
                    .write_bytes = usual_bytes};
    if (!patterns_match("v3 3 v4.2 4.2", version))
        return error_input(error, "--nfsd is v3 or v4.2, and not \"%s\"", version);
    source = source ? source : "nfs-mix-general";
    bool is_bundled = access(source, F_OK) != 0 && patterns_match("nfs-mix-*", source);
    if (!(is_bundled ? read_bundled(source, mix, error) : read_statistics(source, mix, notes, error)))
        return false;
    double all = 0;
    for (NfsOperation each = 0; each < NFS_OPERATION_COUNT; each++)
        all += mix->weights[each];
    return all > 0 || error_input(error, "--mix: %s has no call that NFS%s has", source,
                                  mix->version == 3 ? "v3" : "v4.2");
}
