"""What this machine offers a build: the cache, the configuration and the compilers."""

from __future__ import annotations

from dataclasses import dataclass

from offload.backends.base import Context
from offload.cache import Cache, open_cache
from offload.configuration import Configuration, load_configuration
from offload.options import DeviceOptions
from offload.target import Target, parse_target
from offload.toolchain import Toolchain, find_toolchain
from offload.vendor_tools import find_ptxas


@dataclass(frozen=True)
class Tools:
    cache: Cache
    configuration: Configuration
    toolchain: Toolchain

    def target(self, arch: str) -> Target:
        return parse_target(arch, self.configuration.architectures)

    def context(self, target: Target, options: DeviceOptions) -> Context:
        ptxas = find_ptxas(self.cache) if target.vendor == "nvidia" else None
        return Context(self.toolchain, target, options, ptxas)


def find_tools(toolchain: str | None = None, host_compiler: str | None = None) -> Tools:
    cache = open_cache()
    configuration = load_configuration(cache)
    found = find_toolchain(configuration, cache, toolchain, host_compiler)
    return Tools(cache, configuration, found)
