"""The proxy that the environment names for a URL."""

import urllib.request

import httpx


def proxy_for(url: httpx.URL) -> httpx.Proxy | None:
    """The environment's proxy, which httpx looks up only for its own transport."""
    proxies = urllib.request.getproxies()
    address = proxies.get(url.scheme) or proxies.get("all")
    if not address or any(_exempts(entry, url) for entry in proxies.get("no", "").split(",")):
        return None
    proxy = httpx.Proxy(address if "://" in address else f"http://{address}")
    if proxy.url.scheme.startswith("socks"):
        # This raises now, and not in a call, if the package for SOCKS is not installed.
        httpx.HTTPTransport(proxy=proxy).close()
    return proxy


def _exempts(entry: str, url: httpx.URL) -> bool:
    """One entry of NO_PROXY, in the forms that httpx takes: example.com, 10.0.0.1/32, http://x."""
    scheme, _, rest = entry.strip().lower().rpartition("://")
    if not (scheme or rest) or scheme not in ("", "all", url.scheme):
        return False
    name, hosts = rest.partition("/")[0].lstrip("*"), (url.host, url.netloc.decode())
    return name in ("", *hosts) or any(host.endswith(f".{name.lstrip('.')}") for host in hosts)
