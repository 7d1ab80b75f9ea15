"""A model hub on loopback that serves one folder, over plain HTTP or Xet, and can fall silent."""

import json
import re
from contextlib import suppress
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

COMMIT = "c" * 40
CHUNK = 60_000


class Hub(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.url = folder, f"http://127.0.0.1:{self.server_port}"
        self.sent = []  # the files whose bytes were asked for
        self.silent_on = None  # a pattern for "METHOD path"
        self.wake = Event()
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self.wake.set()
        self.shutdown()
        self.server_close()

    def with_hash(self, digest):
        return next(file for file in self.folder.iterdir() if hashed(file) == digest)


def hashed(file):
    return sha256(file.read_bytes()).hexdigest()


def xet_chunks(data):
    """Each has a header: version, stored size, compression (none) and size."""
    parts = [data[at : at + CHUNK] for at in range(0, len(data), CHUNK)]
    return [(b"\0" + len(part).to_bytes(3, "little")) * 2 + part for part in parts]


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, path = self.server, self.path.partition("?")[0]
        last = path.rpartition("/")[2]
        if hub.silent_on and re.search(hub.silent_on, f"{self.command} {path}"):
            hub.wake.wait()
        if "/resolve/" in path:
            self.send_file(hub.folder / last)
        elif path == "/token":
            self.send(b"{}", **self.xet_access())
        elif path.startswith("/api/models/"):
            files = [{"rfilename": file.name} for file in hub.folder.iterdir()]
            self.send(json.dumps({"id": "someone/mine", "sha": COMMIT, "siblings": files}).encode())
        elif path.startswith("/v1/reconstructions/"):
            self.send_reconstruction(hub.with_hash(last), last)
        elif path.startswith("/chunks/"):
            hub.sent.append(f"{hub.with_hash(last).name} over Xet")
            self.send(b"".join(xet_chunks(hub.with_hash(last).read_bytes())), 206)
        else:
            self.send(b"", 404)

    do_HEAD = do_GET

    def xet_access(self):
        return {
            "X-Xet-Cas-Url": self.server.url,
            "X-Xet-Access-Token": "none",
            "X-Xet-Token-Expiration": 2**32,
        }

    def send_file(self, file):
        headers = {"ETag": f'"{hashed(file)}"', "X-Repo-Commit": COMMIT}
        if file.suffix == ".safetensors":
            headers["X-Xet-Hash"] = hashed(file)
            headers["X-Xet-Refresh-Route"] = f"{self.server.url}/token"
        if self.command == "GET":
            self.server.sent.append(file.name)
        self.send(file.read_bytes(), **headers)

    def send_reconstruction(self, file, digest):
        if not self.headers.get("Range", "bytes=0-").startswith("bytes=0-"):
            return self.send(b"", 416)
        chunks = xet_chunks(file.read_bytes())
        every = {"start": 0, "end": len(chunks)}
        source = {
            "range": every,
            "url": f"{self.server.url}/chunks/{digest}",
            "url_range": {"start": 0, "end": sum(map(len, chunks)) - 1},
        }
        plan = {
            "offset_into_first_range": 0,
            "terms": [{"hash": digest, "unpacked_length": file.stat().st_size, "range": every}],
            "fetch_info": {digest: [source]},
        }
        self.send(json.dumps(plan).encode())

    def send(self, body, status=200, **headers):
        with suppress(ConnectionError):  # the client may have given up
            self.send_response(status)
            for name, value in {"Content-Length": len(body), **headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(body)

    def log_message(self, *arguments):
        pass
