"""A proxy on loopback that holds every byte back, as a distant network would."""

import asyncio
from asyncio import StreamReader, StreamWriter
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from threading import Event, Thread


@contextmanager
def delayed(port: int, round_trip_ms: float) -> Iterator[str]:
    """An address that leads to this machine's `port`."""
    own_port, finished = Future[int](), Event()

    async def relay(reader: StreamReader, writer: StreamWriter) -> None:
        from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
        one_way = round_trip_ms / 2000
        with suppress(asyncio.CancelledError):  # the proxy may end before the connection does
            await asyncio.gather(
                _copy(reader, to_server, one_way), _copy(from_server, writer, one_way)
            )

    async def serve() -> None:
        proxy = await asyncio.start_server(relay, "127.0.0.1", 0)
        own_port.set_result(proxy.sockets[0].getsockname()[1])
        await asyncio.to_thread(finished.wait)
        proxy.close()

    thread = Thread(target=asyncio.run, args=[serve()])
    thread.start()
    try:
        yield f"http://127.0.0.1:{own_port.result(timeout=10)}"
    finally:
        finished.set()
        thread.join()


async def _copy(reader: StreamReader, writer: StreamWriter, seconds: float) -> None:
    """Each piece has its own timer, so that delays do not add up."""
    later = asyncio.get_running_loop().call_later
    with suppress(ConnectionError):
        while data := await reader.read(2**16):
            later(seconds, writer.write, data)
    later(seconds, writer.close)
