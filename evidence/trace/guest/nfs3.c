#include <string.h>

#include "evidence/trace/guest/nfs.h"

enum { VERSION = 3, EVERY_ACCESS = 0x2d, UNSTABLE = 0, UNCHECKED = 0 };

static const uint32_t procedures[NFS_OPERATION_COUNT] = {
    [NFS_GETATTR] = 1, [NFS_SETATTR] = 2,  [NFS_LOOKUP] = 3, [NFS_ACCESS] = 4,
    [NFS_READ] = 6,    [NFS_WRITE] = 7,    [NFS_CREATE] = 8, [NFS_REMOVE] = 12,
    [NFS_RENAME] = 14, [NFS_READDIR] = 17, [NFS_COMMIT] = 21};

static void put_place(NfsClient *client, const Handle *handle, const char *name)
{
    rpc_put_counted(client, handle->bytes, handle->length);
    if (name)
        PUT_TEXT(client, name);
}

static void put_mode(NfsClient *client)
{
    PUT(client, true, NFS_MODE, false, false, false, false, false);
}

void nfs3_call(NfsClient *client, const NfsCall *call)
{
    rpc_begin(client, VERSION, procedures[call->operation]);
    put_place(client, &call->file->handle, call->name);
    switch (call->operation) {
    case NFS_SETATTR:
        put_mode(client);
        PUT(client, false);
        break;
    case NFS_ACCESS:
        PUT(client, EVERY_ACCESS);
        break;
    case NFS_READ:
    case NFS_COMMIT:
        PUT(client, 0, 0, call->bytes);
        break;
    case NFS_WRITE:
        PUT(client, 0, 0, call->bytes, UNSTABLE);
        rpc_put_counted(client, NULL, call->bytes);
        break;
    case NFS_CREATE:
        PUT(client, UNCHECKED);
        put_mode(client);
        break;
    case NFS_RENAME:
        put_place(client, &call->file->handle, call->new_name);
        break;
    case NFS_READDIR:
        PUT(client, 0, 0, 0, 0, LISTING_BYTES, LISTING_BYTES);
        break;
    default:
        break;
    }
    rpc_exchange(client);
}
