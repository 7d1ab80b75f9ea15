"""Run the board's modules under Node."""

import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]


def run_in_node(script, given):
    """`script` is a module that sees `given`, and leaves its answer in `result`."""
    module = (
        'import { readFileSync } from "node:fs";\n'
        f'const given = JSON.parse(readFileSync(0, "utf8"));\n{script}\n'
        "console.log(JSON.stringify(result));"
    )
    printed = subprocess.check_output(
        ["node", "--input-type=module", "--eval", module],
        input=json.dumps(given).encode(),
        cwd=ROOT / "gatviz/board/web",
    )
    return json.loads(printed)
