"""The comparison as one HTML file that holds all it needs, plotly's script included."""

from html import escape

from gatviz.charts.heatmaps import heatmap_pair
from gatviz.charts.palette import LIGHT
from gatviz.explain.headings import with_subscripts
from gatviz.explain.rounding import fixed
from gatviz.exports import svg
from gatviz.exports.exported import Exported
from gatviz.exports.slide_graph import GRAPH_HEIGHT, GRAPH_WIDTH, graph
from gatviz.scene.model import Scene

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>GAT and Transformer</title>
<style>
body {{ font: 16px/1.4 Arial, sans-serif; color: {ink}; margin: 1em 2em }}
main {{ display: flex; flex-wrap: wrap; gap: 1em }}
main > svg {{ overflow: visible }}
section {{ flex: 1 1 600px; min-width: 0 }}
header {{ display: grid; grid-template-columns: 1fr 1fr; gap: 1em }}
th, td {{ padding: 0.2em 1em 0.2em 0; text-align: left; white-space: pre-wrap }}
.sentence {{ background: {tint}; padding: 0.7em 1em; border-radius: 8px; overflow-wrap: anywhere }}
</style>
<h1>{caption}</h1>
<p class="sentence">{sentence}</p>
<main>{graph}<section><header>{headings}</header>{heatmaps}
<p>Point at a cell for its number, drag to zoom, and double-click to zoom out.{masked}</p>
</section></main>
<table>{outputs}</table>
</html>
"""


def web_page(scene: Scene) -> str:
    exported = Exported.of(scene)
    return _PAGE.format(
        ink=svg.INK,
        tint=LIGHT.zero,
        caption=exported.caption,
        sentence=escape(exported.sentence),
        graph=svg.picture(GRAPH_WIDTH, GRAPH_HEIGHT, "The graph", graph(exported)),
        headings="".join(map(_heading, exported.headings)),
        heatmaps=_heatmaps(exported),
        masked=" Grey cells are masked." if exported.hatched.any() else "",
        outputs=_outputs(exported),
    )


def _heading(heading: dict[str, str]) -> str:
    rule = with_subscripts(heading["rule"])
    remark = f"<small>{heading['remark']}</small>"
    return f"<p><b>{heading['title']}</b> {heading['reads']}<br>{rule}<br>{remark}</p>"


def _heatmaps(exported: Exported) -> str:
    figure = heatmap_pair(
        exported.names,
        exported.cells,
        exported.hatched,
        exported.scale,
        exported.noun,
        exported.signed,
        exported.printed,
    )
    figure.update_layout(height=540, plot_bgcolor="#d6d6d6", margin={"t": 30, "l": 0, "r": 0})
    offline = {"displaylogo": False, "showSendToCloud": False}
    return figure.to_html(config=offline, include_plotlyjs=True, full_html=False, div_id="heatmaps")


def _outputs(exported: Exported) -> str:
    titles = "".join(
        f"<th>{side['title']} {exported.output_noun}</th>" for side in exported.headings
    )
    rows = [f"<tr><th>node</th>{titles}</tr>"]
    for name, *outputs in zip(exported.names, *exported.outputs.tolist(), strict=True):
        vectors = "".join(f"<td>({', '.join(map(fixed, output))})</td>" for output in outputs)
        rows.append(f"<tr><th>{escape(name)}</th>{vectors}</tr>")
    return "\n".join(rows)
