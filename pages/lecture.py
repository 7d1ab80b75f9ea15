"""Lecture: scenes in order. `?lecture=` names one, `?slides=` holds one, and `&play=1` plays it."""

from gatviz.ui.frame import frame
from gatviz.ui.lecture.page import lecture_page

frame("Lecture")
lecture_page()
