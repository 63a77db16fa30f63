/* The compounds are those that Linux's client sends. */
#include <string.h>

#include "evidence/trace/guest/nfs.h"

enum { VERSION = 4, MINOR_VERSION = 2, COMPOUND = 1, WORD = 4 };
enum {
    GETATTR = 9,
    GETFH = 10,
    PUTFH = 22,
    SAVEFH = 32,
    EXCHANGE_ID = 42,
    CREATE_SESSION = 43,
    SEQUENCE = 53,
    RECLAIM_COMPLETE = 58
};
enum {
    READ_ACCESS = 1,
    BOTH_ACCESS = 3,
    WANT_READ = 0x100,
    WANT_NONE = 0x400,
    CLAIM_NAME = 0,
    CLAIM_HANDLE = 4
};
enum { DELEGATE_READ = 1, DELEGATE_NONE_BECAUSE = 3, WRITE_LOCK = 2, EVERY_ACCESS = 0x2d, BACK_CHANNEL = 2 };
/* Words of a bitmap of attributes: those of stat(), with a handle too, and the mode alone. */
enum { USUAL_FIRST = 0x10011a, USUAL_SECOND = 0xb0a23a, WITH_HANDLE = 1 << 19, MODE_SECOND = 2 };
/* The words of a reply: up to an operation's own results, those of SEQUENCE, and a change to a folder. */
enum { RESULT_WORDS = 2, SEQUENCE_WORDS = 9, CHANGE_WORDS = 5 };

static const struct {
    uint32_t code;
    bool gives_handle, gives_attributes, is_cached;
} operations[NFS_OPERATION_COUNT] = {
    [NFS_GETATTR] = {GETATTR, false, false, false}, [NFS_ACCESS] = {3, false, true, false},
    [NFS_LOOKUP] = {15, true, true, false},         [NFS_READ] = {25, false, false, false},
    [NFS_WRITE] = {38, false, true, true},          [NFS_COMMIT] = {5, false, false, false},
    [NFS_READDIR] = {26, false, false, false},      [NFS_SETATTR] = {34, false, true, true},
    [NFS_REMOVE] = {28, false, false, true},        [NFS_RENAME] = {29, false, false, true},
    [NFS_OPEN] = {18, false, true, true},           [NFS_CLOSE] = {4, false, true, true},
    [NFS_LOCK] = {12, false, false, true},          [NFS_LOCKU] = {14, false, false, true},
    [NFS_DELEGRETURN] = {8, false, true, true},     [NFS_CREATE] = {18, true, true, true}};

static void begin_compound(NfsClient *client, uint32_t count)
{
    rpc_begin(client, VERSION, COMPOUND);
    PUT(client, 0, MINOR_VERSION, count);
}

static void begin_in_session(NfsClient *client, uint32_t count, bool is_cached)
{
    begin_compound(client, count + 1);
    PUT(client, SEQUENCE);
    rpc_put_bytes(client, client->session, SESSION_BYTES);
    client->sequence++;
    PUT(client, client->sequence, 0, 0, is_cached);
}

static void skip(NfsClient *client, size_t words)
{
    rpc_get_bytes(client, words * WORD);
}

/* Up to the first operation's own results. */
static void exchange(NfsClient *client)
{
    rpc_exchange(client);
    skip(client, 2 + RESULT_WORDS);
}

static void put_channel(NfsClient *client)
{
    enum { CACHED_BYTES = 4096, MOST_OPERATIONS = 8 };
    PUT(client, 0, sizeof client->message, sizeof client->message, CACHED_BYTES, MOST_OPERATIONS, 1, 0);
}

void nfs4_greet(NfsClient *client)
{
    enum { CALLBACK_PROGRAM = 1 << 30, AUTH_SYS = 1 };
    begin_compound(client, 1);
    PUT(client, EXCHANGE_ID, 0, 1, WORD, client->number, 0, 0, 0);
    exchange(client);
    memcpy(&client->identity, rpc_get_bytes(client, sizeof client->identity), sizeof client->identity);
    uint32_t sequence = rpc_get(client);
    begin_compound(client, 1);
    PUT(client, CREATE_SESSION);
    rpc_put_bytes(client, &client->identity, sizeof client->identity);
    PUT(client, sequence, BACK_CHANNEL); /* without which there are no delegations */
    put_channel(client);
    put_channel(client);
    PUT(client, CALLBACK_PROGRAM, 1, AUTH_SYS, 0, 0, 0, 0, 0);
    exchange(client);
    memcpy(client->session, rpc_get_bytes(client, SESSION_BYTES), SESSION_BYTES);
    begin_in_session(client, 1, false);
    PUT(client, RECLAIM_COMPLETE, false);
    exchange(client);
}

/* A sequence number of 0 means the latest. */
static void put_state(NfsClient *client, const uint8_t *state)
{
    PUT(client, 0);
    rpc_put_bytes(client, state, STATE_BYTES);
}

static void get_state(NfsClient *client, uint8_t *state)
{
    skip(client, 1);
    memcpy(state, rpc_get_bytes(client, STATE_BYTES), STATE_BYTES);
}

static void put_owner(NfsClient *client, const char *owner)
{
    rpc_put_bytes(client, &client->identity, sizeof client->identity);
    PUT_TEXT(client, owner);
}

static void put_mode(NfsClient *client)
{
    PUT(client, 2, 0, MODE_SECOND, WORD, NFS_MODE);
}

static void put_open(NfsClient *client, const NfsCall *call)
{
    bool creates = call->operation == NFS_CREATE;
    PUT(client, 0, call->wants_delegation ? READ_ACCESS | WANT_READ : BOTH_ACCESS | WANT_NONE, 0);
    put_owner(client, call->owner);
    PUT(client, creates);
    if (creates) {
        PUT(client, 0);
        put_mode(client);
    }
    PUT(client, creates ? CLAIM_NAME : CLAIM_HANDLE);
}

/* All but a name, which comes last. */
static void put_arguments(NfsClient *client, const NfsCall *call)
{
    const NfsFile *file = call->file;
    switch (call->operation) {
    case NFS_GETATTR:
        return PUT(client, 2, USUAL_FIRST, USUAL_SECOND);
    case NFS_ACCESS:
        return PUT(client, EVERY_ACCESS);
    case NFS_READ:
        put_state(client, file->open);
        return PUT(client, 0, 0, call->bytes);
    case NFS_WRITE:
        put_state(client, file->open);
        PUT(client, 0, 0, 0);
        return rpc_put_counted(client, NULL, call->bytes);
    case NFS_COMMIT:
        return PUT(client, 0, 0, 0);
    case NFS_READDIR:
        return PUT(client, 0, 0, 0, 0, LISTING_BYTES, LISTING_BYTES, 2, USUAL_FIRST | WITH_HANDLE,
                   USUAL_SECOND);
    case NFS_SETATTR:
        PUT(client, 0, 0, 0, 0);
        return put_mode(client);
    case NFS_OPEN:
    case NFS_CREATE:
        return put_open(client, call);
    case NFS_CLOSE:
        PUT(client, 0);
        return put_state(client, file->open);
    case NFS_LOCK: /* of a byte of the client's own */
        PUT(client, WRITE_LOCK, false, 0, client->number, 0, 1, true, 0);
        put_state(client, file->open);
        PUT(client, 0);
        return put_owner(client, "locker");
    case NFS_LOCKU:
        PUT(client, WRITE_LOCK, 0);
        put_state(client, file->lock);
        return PUT(client, 0, client->number, 0, 1);
    case NFS_DELEGRETURN:
        return put_state(client, file->delegation);
    default:
        return;
    }
}

static void get_open(NfsClient *client, const NfsCall *call)
{
    NfsFile *file = call->file;
    get_state(client, file->open);
    skip(client, CHANGE_WORDS + 1);
    skip(client, rpc_get(client));
    uint32_t delegation = rpc_get(client);
    if ((file->is_delegated = delegation == DELEGATE_READ))
        get_state(client, file->delegation);
    if (call->operation != NFS_CREATE)
        return;
    skip(client, (delegation == DELEGATE_NONE_BECAUSE) + (size_t)RESULT_WORDS);
    file->handle.length = rpc_get(client);
    memcpy(file->handle.bytes, rpc_get_bytes(client, file->handle.length), file->handle.length);
}

static void put_handle(NfsClient *client, const Handle *handle)
{
    PUT(client, PUTFH);
    rpc_put_counted(client, handle->bytes, handle->length);
}

void nfs4_call(NfsClient *client, const NfsCall *call)
{
    const __typeof__(*operations) *operation = &operations[call->operation];
    bool renames = call->operation == NFS_RENAME;
    begin_in_session(client, 2U + 2U * renames + operation->gives_handle + operation->gives_attributes,
                     operation->is_cached);
    put_handle(client, &call->file->handle);
    if (renames) {
        PUT(client, SAVEFH);
        put_handle(client, &call->file->handle);
    }
    PUT(client, operation->code);
    put_arguments(client, call);
    if (call->name)
        PUT_TEXT(client, call->name);
    if (renames)
        PUT_TEXT(client, call->new_name);
    if (operation->gives_handle)
        PUT(client, GETFH);
    if (operation->gives_attributes)
        PUT(client, GETATTR, 2, USUAL_FIRST, USUAL_SECOND);
    exchange(client);
    skip(client, SEQUENCE_WORDS + 2 * RESULT_WORDS);
    if (call->operation == NFS_OPEN || call->operation == NFS_CREATE)
        get_open(client, call);
    else if (call->operation == NFS_LOCK)
        get_state(client, call->file->lock);
}
