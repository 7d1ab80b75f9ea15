"""The Lecture page while a lecture plays."""

from dataclasses import dataclass

import streamlit as st

from gatviz.board.requests import EDITS
from gatviz.scene.model import Scene
from gatviz.teaching.lectures.model import Lecture
from gatviz.teaching.lectures.player import Player
from gatviz.ui.board import board
from gatviz.ui.process import limit_this_thread
from gatviz.ui.session import state_of
from gatviz.ui.state import Documents, document, work_on_scratch

PLAY_PARAMETER = "play"


@dataclass
class Playing:
    player: Player | None = None
    start: int | None = None  # the slide that Play was pressed on; after a reload there is none


def start_at(at: int) -> None:
    playing = state_of(Playing)
    playing.player, playing.start = None, at
    state_of(Documents).scratch = None
    st.query_params[PLAY_PARAMETER] = "1"


def play(lecture: Lecture) -> None:
    playing = state_of(Playing)
    if playing.player is None or playing.player.lecture != lecture:
        playing.player = Player(lecture, _put_on_board, EDITS)
    work_on_scratch("lecture", playing.player.scene_at(0), playing.player.requests)
    if playing.start is not None:
        _put_on_board(playing.player.scene_at(playing.start))
        playing.start = None
    _slide(playing.player)


def _put_on_board(scene: Scene) -> None:
    document().replace(scene, history="cleared")


@st.fragment
def _slide(player: Player) -> None:
    limit_this_thread()
    scene = document().scene
    if player.stopped:
        state_of(Playing).player = state_of(Documents).scratch = None
        st.query_params.pop(PLAY_PARAMETER, None)
        st.rerun()
    board(player.page(scene))
