"""Tables of numbers on a page."""

import html
import math

import streamlit as st

from gatviz.explain.headings import with_subscripts
from gatviz.explain.rounding import fixed
from gatviz.explain.table import Table


def number_table(table: Table) -> None:
    def cell(number: float) -> str:
        if math.isnan(number):  # the lesson on mistakes shows one
            return "<td>NaN</td>"
        return f"<td>{'−∞' if number == -math.inf else fixed(number)}</td>"

    columns = [column[:, None] if column.ndim == 1 else column for column in table.columns.values()]
    head = "".join(
        f'<th colspan="{column.shape[1]}">{with_subscripts(title)}</th>'
        for title, column in zip(table.columns, columns, strict=True)
    )
    rows = "".join(
        f'<tr class="{"marked" * (at == table.marked)}"><th scope="row">{html.escape(label)}</th>'
        + "".join(cell(number) for column in columns for number in column[at].tolist())
        + "</tr>"
        for at, label in enumerate(table.labels)
    )
    st.html(
        f'<div class="numbers" tabindex="0"><table><thead><tr><th>{table.corner}</th>{head}</tr>'
        f"</thead><tbody>{rows}</tbody></table></div>"
    )
