import csv
import io
import shutil
import subprocess

import pytest
import torch

from gatviz.exports.latex import escaped, tables_latex
from gatviz.exports.script import torch_script
from gatviz.exports.spreadsheet import page_csv, tables_csv
from gatviz.scene.figures import Bar, Bars, Figure, Lines, Matrix, Series
from gatviz.scene.model import InputError, Scene
from gatviz.scene.page import Page
from tests.exports.scenes import ODD_NAMES, long_names, named
from tests.scenes import GAT_OUTPUT, GAT_WEIGHTS, TOKENS, TRANSFORMER_OUTPUT, TRANSFORMER_WEIGHTS


def read(text, delimiter=","):
    assert text.startswith("\ufeff")
    return list(csv.reader(io.StringIO(text[1:]), delimiter=delimiter))


def test_the_csv_holds_the_published_numbers():
    header, *rows = read(tables_csv(TOKENS))
    assert header == ["side", "table", "receiver", "0", "1", "2", "output 1", "output 2"]
    assert rows[3][:3] == ["Transformer", "weights", "0"]
    assert [list(map(float, row[3:6])) for row in rows] == GAT_WEIGHTS + TRANSFORMER_WEIGHTS
    assert [list(map(float, row[6:])) for row in rows] == GAT_OUTPUT + TRANSFORMER_OUTPUT


def test_negative_numbers_stay_numbers_and_masked_scores_are_empty():
    scene = TOKENS.with_drawing(scores=[[-1 / 32, 1, 0]] * 3).with_view(stage="masked")
    assert read(tables_csv(scene))[1][3:6] == ["-0.0313", "1.0000", ""]
    assert read(tables_csv(scene, decimal_comma=True), ";")[1][3:6] == ["-0,0313", "1,0000", ""]


@pytest.mark.parametrize("export", [tables_csv, tables_latex, torch_script])
@pytest.mark.parametrize("picture", ["graphs", "geometry"])
def test_only_matrix_exports_its_stage(picture, export):
    assert export(TOKENS.with_view(picture=picture, stage="scores")) == export(TOKENS)


def test_each_side_of_a_difference_is_its_own_minus_the_other():
    rows = read(tables_csv(TOKENS.with_view(stage="difference")))
    assert (rows[1][5], rows[4][5]) == ("-0.0900", "0.0900")


def test_names_that_a_spreadsheet_would_convert_are_marked_as_text():
    converted = ["=1+1", "+a", "-a", "@a", " =1", "50%", "007", "1/2", "TRUE"]
    kept = ["12", "a, b", 'say "x"', "🙂", "<b>x</b>"]
    header, *rows = read(tables_csv(named(converted + kept)))
    expected = [f"'{name}" for name in converted] + kept
    assert header[3:-2] == expected
    assert [row[2] for row in rows] == expected * 2


@pytest.mark.parametrize("decimal_comma", [False, True])
@pytest.mark.parametrize("delimiter", ",;")
def test_no_cell_is_a_formula_whichever_separator_reads_it(decimal_comma, delimiter):
    text = tables_csv(named(["a;=1+1", "b,=1+1", "c\n=1+1", "\t=1+1"]), decimal_comma)
    cells = [cell for row in read(text, delimiter) for cell in row if "=" in cell]
    assert cells
    assert not [cell for cell in cells if cell.strip().startswith("=")]


def test_latex_holds_the_published_numbers():
    assert r"0 & $0.7311$ & $0.2689$ & $0$ & $0.7311$ & $0.2689$ \\" in tables_latex(TOKENS)
    assert r"0 & $2$ & $1$ & $-\infty$" in tables_latex(TOKENS.with_view(stage="masked"))


def test_latex_escapes_names():
    assert escaped(r"$a_1$ 50% \x{}") == r"\$a\_1\$ 50\% \textbackslash{}x\{\}"
    assert escaped("the₂🙂") == r"the\textsubscript{2}\namechar{1F642}{🙂}"


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs TeX")
@pytest.mark.parametrize(
    "scene",
    [
        named([*ODD_NAMES, "[1]", "*", "(a)", r"\undefined", "^^5c~&#", "Łódź «α» 中", "the₂"]),
        long_names(4).with_view(stage="difference"),
        named([str(i) for i in range(60)]).with_view(stage="masked"),
    ],
)
def test_latex_compiles_and_fits_the_page(scene, tmp_path):
    (tmp_path / "tables.tex").write_text(tables_latex(scene), encoding="utf-8")
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "tables.tex"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, errors="replace")
    assert result.returncode == 0, result.stdout[-800:]
    assert "Overfull" not in result.stdout


def test_a_page_gives_the_numbers_of_its_figures():
    parts = [
        Matrix(torch.tensor([[0.5, torch.nan]]), ["=1+1"], ["a", "b"], title="W"),
        Bars([Bar("far", 1e-6, "tiny", tick=0.1)], quantity="influence"),
        Lines([0, 1], [Series("GAT", [1, 0.25], "gat")], ("layers", "spread")),
    ]
    page = Page(["graph", "all"], source=None, figures={"all": Figure("All", parts)})
    assert [row for row in read(page_csv(TOKENS, page)) if row] == [
        ["All: W"],
        ["", "a", "b"],
        ["'=1+1", "0.50000000", ""],
        ["All"],
        ["", "influence", "in the Transformer"],
        ["far", "0.00000100", "0.10000000"],
        ["All"],
        ["layers", "GAT: spread"],
        ["0", "1.00000000"],
        ["1", "0.25000000"],
    ]


def test_a_scene_without_nodes_is_refused():
    with pytest.raises(InputError, match="no nodes"):
        tables_csv(Scene())
