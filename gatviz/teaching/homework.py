"""A class's homework as one zip, made in the queue for slow work."""

import io
import shutil
import time
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from tempfile import TemporaryFile
from zipfile import ZIP_DEFLATED, ZipFile

from gatviz.exports.exported import Exported
from gatviz.exports.graph_picture import bare_graph
from gatviz.exports.spreadsheet import BYTE_ORDER_MARK, csv_of
from gatviz.jobs import JOBS, Job, Report
from gatviz.scene.model import Scene
from gatviz.screens.explore.inverse import inverse_of
from gatviz.teaching.variants import Start, variant
from gatviz.teaching.worksheet import KEY_TITLE, TITLE, html_start, sheet_of

_SECONDS_A_TURN = 0.5  # after which another visitor's job may run


@dataclass(frozen=True)
class Homework(Job[memoryview]):
    scene_json: str  # a job needs a hash, which a scene lacks
    start: Start
    count: int = 0  # of variants; with none, there is one sheet of the scene's own numbers
    seed: int = 0
    address: str = ""  # the app's, if the sheets are to link to it
    decimal_comma: bool = False

    @cached_property
    def scene(self) -> Scene:
        return Scene.model_validate_json(self.scene_json)

    def quiz(self, number: int) -> Scene:
        if number:
            return variant(self.scene, self.start, number, self.seed)
        if self.start == "heatmap":
            return inverse_of(self.scene)
        return self.scene.with_quiz(on=True, given="scores" if self.start == "scores" else "inputs")

    def run(self, report: Report) -> memoryview:
        file = io.BytesIO()
        with ZipFile(file, "w", ZIP_DEFLATED) as archive:
            if self.count:
                self._add_variants(archive, report)
            else:
                sheet = sheet_of(self.quiz(0), self.address)
                archive.writestr("questions.html", html_start(TITLE) + sheet.question)
                archive.writestr("key.html", html_start(KEY_TITLE) + sheet.key)
        return memoryview(file.getvalue())

    def arrays(self, result: memoryview) -> Iterable[memoryview]:
        return [result]

    def _add_variants(self, archive: ZipFile, report: Report) -> None:
        """The files that hold every variant can pass 100 MB, so they grow on disk."""
        with TemporaryFile() as questions, TemporaryFile() as key, TemporaryFile() as answers:
            questions.write(html_start(TITLE).encode())
            key.write(html_start(KEY_TITLE).encode())
            graph = bare_graph(Exported.of(self.quiz(1)))  # the same in every question
            turn_began = time.monotonic()
            for number in range(1, self.count + 1):
                sheet = sheet_of(self.quiz(number), self.address, graph)
                name = f"variants/variant-{number:0{len(str(self.count))}}.html"
                archive.writestr(name, html_start(f"{TITLE}, variant {number}") + sheet.question)
                questions.write(sheet.question.encode())
                key.write(sheet.key.encode())
                header, row = zip(("variant", str(number)), *sheet.answers, strict=True)
                if number == 1:
                    answers.write(csv_of([header], self.decimal_comma, decimals=4).encode())
                line = csv_of([row], self.decimal_comma, decimals=4)
                answers.write(line.removeprefix(BYTE_ORDER_MARK).encode())
                if time.monotonic() - turn_began > _SECONDS_A_TURN:
                    JOBS.give_way(self)
                    turn_began = time.monotonic()
                report(number / self.count)
            files = {"questions.html": questions, "key.html": key, "answers.csv": answers}
            for name, file in files.items():
                file.seek(0)
                with archive.open(name, "w") as member:
                    shutil.copyfileobj(file, member)
