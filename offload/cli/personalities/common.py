"""What the personalities share."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path

from offload.cli.toolkit import Toolkit
from offload.driver.tools import find_tools
from offload.options import Options, Product
from offload.vendor_tools import find_ptxas
from offload.version import VERSION


def identity_line(toolkit: Toolkit) -> str:
    """Everything outside the command line that shapes an object, for ccache to hash."""
    tools = find_tools()
    ptxas = find_ptxas(tools.cache)
    parts = (
        f"pyoffload {VERSION} ({toolkit.fingerprint[:12]})",
        f"LLVM {tools.toolchain.version} ({tools.toolchain.name})",
        f"ptxas {ptxas.version if ptxas else 'absent'}",
        f"PYOFFLOAD_ARCH={os.environ.get('PYOFFLOAD_ARCH', '')}",
    )
    return ", ".join(parts)


def with_gcc_defaults(options: Options) -> Options:
    is_linked = options.product in (Product.PROGRAM, Product.SHARED_LIBRARY)
    return replace(options, output=Path("a.out")) if is_linked and not options.output else options
