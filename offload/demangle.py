"""C++ names from symbols, by the standard library's own demangler."""

from __future__ import annotations

import functools


@functools.cache
def demangle(symbol: str) -> str:
    """`symbol` itself if it is not a mangled name."""
    import ctypes

    if not symbol.startswith("_Z"):
        return symbol
    library = ctypes.CDLL("libstdc++.so.6")
    demangler = library["__cxa_demangle"]
    demangler.restype = ctypes.c_void_p
    address = demangler(symbol.encode(), None, None, None)
    if not address:
        return symbol
    name = ctypes.string_at(address).decode()
    library.free(ctypes.c_void_p(address))
    return name
