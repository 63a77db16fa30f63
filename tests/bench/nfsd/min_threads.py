"""Sets nfsd's min-threads, which only netlink can do. Fails on a kernel that has none.

usage: min_threads.py LEAST MOST
"""
import socket
import struct
import sys

# From linux/netlink.h, linux/genetlink.h and linux/nfsd_netlink.h.
NETLINK_GENERIC, REQUEST, ACK, ERROR = 16, 1, 4, 2
CONTROL, GET_FAMILY, FAMILY_ID, FAMILY_NAME = 16, 3, 1, 2
THREADS_SET, THREADS, MIN_THREADS = 2, 1, 5


def ask(family: int, command: int, flags: int, attributes: dict[int, bytes]) -> dict[int, bytes]:
    body = struct.pack("BBH", command, 1, 0)
    for kind, value in attributes.items():
        body += struct.pack("HH", 4 + len(value), kind) + value + bytes(-len(value) % 4)
    with socket.socket(socket.AF_NETLINK, socket.SOCK_RAW, NETLINK_GENERIC) as link:
        link.send(struct.pack("IHHII", 16 + len(body), family, flags, 1, 0) + body)
        reply = link.recv(8192)
    if struct.unpack_from("H", reply, 4)[0] == ERROR:
        if struct.unpack_from("i", reply, 16)[0]:
            sys.exit("this kernel's nfsd has no min-threads")
        return {}
    found, at = {}, 20
    while at < len(reply):
        length, kind = struct.unpack_from("HH", reply, at)
        found[kind] = reply[at + 4:at + length]
        at += length + -length % 4
    return found


def main() -> None:
    least, most = (struct.pack("I", int(word)) for word in sys.argv[1:])
    (nfsd,) = struct.unpack("H", ask(CONTROL, GET_FAMILY, REQUEST, {FAMILY_NAME: b"nfsd\0"})[FAMILY_ID])
    ask(nfsd, THREADS_SET, REQUEST | ACK, {THREADS: most, MIN_THREADS: least})


main()
