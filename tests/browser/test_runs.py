"""Every wait in these tests leans on knowing which run answers which request."""

from unittest.mock import Mock

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from tests.browser.runs import Runs

ASK = BackMsg(rerun_script={}).SerializeToString()
BEGUN = ForwardMsg(new_session={}).SerializeToString()
FINISHED = ForwardMsg(script_finished=ForwardMsg.FINISHED_SUCCESSFULLY).SerializeToString()


def test_the_end_of_an_earlier_run_does_not_answer_a_later_request():
    runs = Runs(Mock())
    runs._sent(ASK)
    runs._received(BEGUN)
    runs._sent(ASK)
    runs._received(FINISHED)
    assert runs.pending
    runs._received(BEGUN)
    runs._received(FINISHED)
    assert not runs.pending
