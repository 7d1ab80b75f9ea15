"""Real model: a trained language model, with the graph that you draw as its mask."""

import streamlit as st

from gatviz.scene.model import Scene
from gatviz.topics.real_model.visit import Visit
from gatviz.ui.board import standalone_board
from gatviz.ui.frame import frame
from gatviz.ui.session import state_of
from gatviz.ui.state import Documents, document


def for_export(_: Scene) -> Scene:
    st.info(
        "These files cannot hold a real model’s numbers, so they show your scene from Explore. "
        "Share gives a link or a file with this model, text and graph."
    )
    return state_of(Documents).own.scene


screen = state_of(Visit).screen(lambda scene: document().replace(scene, undoable=False))
frame("Real model", as_shown=for_export, screen=screen)
standalone_board(screen.page)
