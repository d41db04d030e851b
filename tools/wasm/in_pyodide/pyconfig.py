"""Makes another platform's Python headers Pyodide's. They differ only in pyconfig.h."""

import platform
import re
import sysconfig
from pathlib import Path

if f'"{platform.python_version()}"' not in Path("patchlevel.h").read_text():
    raise SystemExit(f"these are not the headers of Pyodide's Python {platform.python_version()}")

header = Path("pyconfig.h")
names = sorted(set(re.findall(r"#\s*(?:define|undef) (\w+)", header.read_text())))
settings = {name: sysconfig.get_config_var(name) for name in names} | {"_GNU_SOURCE": 1}
lines = [f"#define {name} {n}\n" for name, n in settings.items() if isinstance(n, int) and n]
header.write_text("".join(["#pragma once\n", *lines]))
