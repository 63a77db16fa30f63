#include <arpa/inet.h>
#include <errno.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "evidence/trace/guest/nfs.h"

enum { WORD = 4, RPC_VERSION = 2, NFS_PROGRAM = 100003, AUTH_SYS = 1, REPLY_HEADER_WORDS = 6 };

static const uint32_t last_fragment = 1U << 31;

void rpc_connect(NfsClient *client)
{
    struct sockaddr_in server = {AF_INET, htons(NFS_PORT), {htonl(INADDR_LOOPBACK)}, {0}};
    client->socket = (int)require(socket(AF_INET, SOCK_STREAM, 0), "make", "a socket");
    struct sockaddr_in own = {AF_INET, 0, {htonl(INADDR_LOOPBACK + 1 + client->number)}, {0}};
    require(bind(client->socket, (struct sockaddr *)&own, sizeof own), "give an address to", "a client");
    setsockopt(client->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    require(connect(client->socket, (struct sockaddr *)&server, sizeof server), "reach", "nfsd");
}

void rpc_put(NfsClient *client, size_t count, const uint32_t *words)
{
    for (size_t i = 0; i < count; i++)
        rpc_put_bytes(client, &(uint32_t){htonl(words[i])}, WORD);
}

void rpc_put_bytes(NfsClient *client, const void *bytes, size_t length)
{
    if (bytes)
        memcpy(client->message + client->at, bytes, length);
    memset(client->message + client->at + length, 0, -length % WORD);
    client->at += length + -length % WORD;
}

void rpc_put_counted(NfsClient *client, const void *bytes, size_t length)
{
    PUT(client, (uint32_t)length);
    rpc_put_bytes(client, bytes, length);
}

void rpc_begin(NfsClient *client, uint32_t version, uint32_t procedure)
{
    enum { CREDENTIAL_BYTES = 5 * WORD, CALL_BITS = 24 };
    client->at = WORD;
    uint32_t xid = client->number << CALL_BITS | client->calls++;
    PUT(client, xid, 0, RPC_VERSION, NFS_PROGRAM, version, procedure);
    PUT(client, AUTH_SYS, CREDENTIAL_BYTES, 0, 0, NFS_USER, NFS_USER, 0);
    PUT(client, 0, 0); /* no verifier */
}

static bool send_record(NfsClient *client)
{
    size_t length = client->at;
    client->at = 0;
    PUT(client, last_fragment | (uint32_t)(length - WORD));
    return write(client->socket, client->message, length) == (ssize_t)length;
}

/* Linux sends each record as one fragment. */
static bool receive_record(NfsClient *client)
{
    client->at = 0;
    if (recv(client->socket, client->message, WORD, MSG_WAITALL) != WORD)
        return false;
    size_t length = rpc_get(client) & ~last_fragment;
    return length <= sizeof client->message - WORD &&
           recv(client->socket, client->message + WORD, length, MSG_WAITALL) == (ssize_t)length;
}

const uint8_t *rpc_get_bytes(NfsClient *client, size_t length)
{
    client->at += length + -length % WORD;
    return client->message + client->at - length - -length % WORD;
}

uint32_t rpc_get(NfsClient *client)
{
    uint32_t word;
    memcpy(&word, rpc_get_bytes(client, WORD), WORD);
    return ntohl(word);
}

void rpc_exchange(NfsClient *client)
{
    require(send_record(client) && receive_record(client) ? 0 : -1, "hear from", "nfsd");
    rpc_get(client); /* the call's number */
    uint32_t status = rpc_get(client) - 1;
    for (int i = 2; i <= REPLY_HEADER_WORDS && !status; i++)
        status = rpc_get(client);
    if (!status)
        return;
    char text[sizeof "nfsd, which answered with error 4294967295"];
    snprintf(text, sizeof text, "nfsd, which answered with error %u", status);
    errno = EPROTO;
    require(-1, "call", text);
}

/* The kernel registers its services before it starts them, and needs only a yes. */
void rpc_answer_portmap(int listener)
{
    static NfsClient peer;
    signal(SIGCHLD, SIG_IGN);
    while ((peer.socket = accept(listener, NULL, NULL)) < 0 || fork() != 0)
        close(peer.socket);
    while (receive_record(&peer)) {
        rpc_get(&peer); /* the call's number stays */
        PUT(&peer, 1, 0, 0, 0, 0, true);
        send_record(&peer);
    }
    _exit(0);
}
