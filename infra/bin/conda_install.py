"""Installs conda packages where there is no conda: conda_install.py CHANNEL PREFIX CACHE SPEC..."""

import asyncio
import os
import sys
from pathlib import Path

from rattler import Gateway, VirtualPackage, install, solve


async def main(channel: str, prefix: str, cache: str, *specs: str) -> None:
    gateway = Gateway(cache_dir=Path(cache, "index"))
    records = await solve([channel], specs, gateway=gateway, virtual_packages=VirtualPackage.detect())
    await install(records, prefix, cache_dir=Path(cache, "packages"), show_progress=False)


asyncio.run(main(*sys.argv[1:]))
# Rattler's threads can crash the interpreter while it shuts down, which would look like a failed install.
os._exit(0)
