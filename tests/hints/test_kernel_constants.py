"""The kernel's constants are stated for Python and again for C, and both must say the same."""

from pathlib import Path
from textwrap import dedent

import pytest

from rummikub.engine.kernel import packing, sizes


def constants(names):
    return {name: value for name, value in names.items() if name.isupper()}


@pytest.mark.parametrize("module", [packing, sizes])
def test_c_has_the_same_constants_as_python(module):
    _, members = Path(module.__file__).with_suffix(".pxd").read_text().split("cdef enum:\n")
    in_c = {}
    exec(dedent(members), in_c)
    assert constants(in_c) == constants(vars(module))
    assert all(-(2**31) <= value < 2**31 for value in constants(in_c).values()), "too wide for C"
