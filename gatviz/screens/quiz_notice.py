"""What a page shows in place of numbers that could answer a quiz."""

from gatviz.scene.figures import Figure, Text
from gatviz.scene.shared_controls import QUIZ

QUIZ_NOTICE = Figure(
    "Quiz is on for this graph",
    [Text("The numbers here could give it away, so they are hidden.")],
    controls=[QUIZ],
)
