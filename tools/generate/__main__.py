"""Writes the derived files into the tree that this one is part of."""

import sys

from tools.generate import protoc
from tools.generate.files import ROOT, SOURCE_FOLDERS

protoc.generate()

# The rest reads the contract through the code just generated, not through an installed copy.
sys.path[:0] = [str(ROOT / folder) for folder in SOURCE_FOLDERS]
from tools.generate import contract, engine, manual, sdk, typescript  # noqa: E402

contract.check()
for part in (engine, sdk, typescript, manual):
    part.generate()

# This part asks the engine, which can be imported only now that its contract is written.
from tools.generate import typescript_rules  # noqa: E402

typescript_rules.generate()
