"""The lab notebook runs as it is handed out, and passes with the solutions filled in."""

import inspect
import os
import runpy
from copy import deepcopy
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

ROOT = Path(__file__).parents[1]
CHECKS = 7
MISSPELT = "def attention(q, k, v, mask):\n    return q.transpos(0, 1)\n\ngatviz.check(attention)"


@pytest.fixture(scope="module")
def told():
    """Every output of one kernel: the empty lab, the solved lab, and a cell with a slip."""
    notebook = nbformat.read(ROOT / "examples/lab.ipynb", as_version=4)
    assert not any(cell.get("outputs") for cell in notebook.cells)
    solutions = runpy.run_path(str(ROOT / "examples/lab_solutions.py"))
    solved = deepcopy(notebook.cells)
    for cell in solved:
        cell.id += "-solved"
        if "exercise" in cell.metadata.get("tags", ()):
            name = cell.source.removeprefix("def ").partition("(")[0]
            cell.source = inspect.getsource(solutions[name])
    notebook.cells += [*solved, nbformat.v4.new_code_cell(MISSPELT)]
    NotebookClient(notebook, timeout=180).execute(env=os.environ | {"PYTHONPATH": str(ROOT)})
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    texts = [output.get("text") or output.data["text/plain"] for output in outputs]
    texts = [text for text in texts if text.strip()]
    assert len(texts) == 2 * CHECKS + 1, texts
    return texts


def test_the_empty_lab_says_what_is_not_written(told):
    for text in told[:CHECKS]:
        assert text.startswith(("Your code raised NotImplementedError.", "Not written yet."))


def test_the_solutions_pass(told):
    assert [text.splitlines()[0] for text in told[CHECKS:-1]] == ["Passed."] * CHECKS


def test_an_exception_in_a_cell_is_told_with_its_line(told):
    assert "line 2, in attention: return q.transpos(0, 1)" in told[-1]
