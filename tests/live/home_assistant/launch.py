"""Start Home Assistant Core so that it stays on loopback.

Even without default_config, Core loads analytics and marketplace, asks the kernel for a route to a public address,
and starts mDNS for its DNS resolver. This launcher leaves those out and refuses any address but loopback.
"""

import socket
import sys

LOOPBACK = {"127.0.0.1", "::1", "localhost"}
LEFT_OUT = {"analytics", "marketplace", "backup", "brands", "hardware"}


def loopback_only(event, args):
    """As an audit hook, this also stops recovery mode from listening on every interface."""
    if event in ("socket.bind", "socket.connect", "socket.sendto"):
        if args[0].family not in (socket.AF_INET, socket.AF_INET6):
            return
        host = args[1][0]
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = args[0]
    else:
        return
    if host not in LOOPBACK:
        print(f"ERROR [loopback] refused {event} {host!r}", file=sys.stderr, flush=True)
        raise PermissionError(f"not a loopback address: {host!r}")


def connect_from_loopback(address, *args, _connect=socket.create_connection, **kwargs):
    """paho-mqtt binds its outgoing socket to the wildcard address."""
    if kwargs.get("source_address") == ("", 0):
        kwargs["source_address"] = ("127.0.0.1", 0)
    return _connect(address, *args, **kwargs)


def main():
    sys.addaudithook(loopback_only)
    socket.create_connection = connect_from_loopback

    from homeassistant import __main__ as cli, bootstrap  # isort: skip
    from aiohttp import ThreadedResolver
    from homeassistant.components.network import util
    from homeassistant.helpers import aiohttp_client

    class PlainResolver(ThreadedResolver):
        async def real_close(self):
            await self.close()

    bootstrap.DEFAULT_INTEGRATIONS.difference_update(LEFT_OUT)
    bootstrap.DEFAULT_INTEGRATIONS_RECOVERY_MODE.difference_update(LEFT_OUT | {"cloud"})
    util.async_get_source_ip = lambda target_ip: "127.0.0.1"
    aiohttp_client._async_make_resolver = lambda hass: PlainResolver()
    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
