/* The kernel's NFS server, and clients that send it an exact mix of calls. Linux's own client would cache. */
#ifndef EVIDENCE_TRACE_GUEST_NFS_H
#define EVIDENCE_TRACE_GUEST_NFS_H

#include "evidence/trace/guest/guest.h"

enum {
    NFS_PORT = 2049,
    NFS_USER = 1000,
    NFS_MODE = 0644,
    FOLDERS = 8,
    FILES_IN_FOLDER = 16,
    FILES = FOLDERS * FILES_IN_FOLDER,
    LONGEST_HANDLE = 128,
    STATE_BYTES = 12, /* of a stateid, past its sequence number */
    SESSION_BYTES = 16,
    LISTING_BYTES = 32768,
};

#define FILE_NAME "file-%u"

typedef struct {
    uint32_t length;
    uint8_t bytes[LONGEST_HANDLE];
} Handle;

/* A file, and in NFSv4 what the client holds of it. */
typedef struct {
    Handle handle;
    uint8_t open[STATE_BYTES], lock[STATE_BYTES], delegation[STATE_BYTES];
    bool is_delegated;
} NfsFile;

typedef struct {
    int socket;
    uint32_t number, calls, sequence;
    uint64_t identity;
    uint8_t session[SESSION_BYTES];
    size_t at; /* in the message */
    uint8_t message[LARGEST_NFS_TRANSFER + BUFSIZ];
} NfsClient;

/* `file` is a folder for an operation on a name. A CREATE leaves the new file there. */
typedef struct {
    NfsOperation operation;
    NfsFile *file;
    const char *name, *new_name;
    const char *owner; /* of an open */
    bool wants_delegation;
    uint32_t bytes;
} NfsCall;

/* nfs_server.c */
void nfs_serve(int version, long clients); /* with a thread for each; they are at 127.0.0.2 and up */
Handle nfs_handle_of(const char *path);    /* within the export */

/* rpc.c: RFC 5531. */
void rpc_connect(NfsClient *client);
void rpc_begin(NfsClient *client, uint32_t version, uint32_t procedure);
void rpc_put(NfsClient *client, size_t count, const uint32_t *words);
void rpc_put_bytes(NfsClient *client, const void *bytes, size_t length); /* NULL leaves what is there */
void rpc_put_counted(NfsClient *client, const void *bytes, size_t length);
void rpc_exchange(NfsClient *client); /* and reads the reply's status, which must be 0 */
uint32_t rpc_get(NfsClient *client);
const uint8_t *rpc_get_bytes(NfsClient *client, size_t length);
_Noreturn void rpc_answer_portmap(int listener);

#define PUT(client, ...)                                                                                     \
    rpc_put(client, sizeof((uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t), (uint32_t[]){__VA_ARGS__})
#define PUT_TEXT(client, text) rpc_put_counted(client, text, strlen(text))

/* nfs3.c: RFC 1813. nfs4.c: RFC 8881. */
void nfs3_call(NfsClient *client, const NfsCall *call);
void nfs4_greet(NfsClient *client);
void nfs4_call(NfsClient *client, const NfsCall *call);

#endif
