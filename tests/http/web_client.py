"""A browser's WebSocket in a few lines, on wsproto, so that the server meets framing that is not Beast's."""
import json
import socket

from wsproto import ConnectionType, WSConnection, events
from wsproto.extensions import PerMessageDeflate


class Refused(Exception):
    """The handshake was answered with this status."""


def connect(port, source="127.0.0.1"):
    link = socket.create_connection(("127.0.0.1", port), timeout=90, source_address=(source, 0))
    link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return link


class WebClient:
    def __init__(self, link, host="localhost", path="/play", headers=(), deflate=True):
        self.socket = link
        self.received_bytes = 0
        self.close_code = None
        self.protocol = WSConnection(ConnectionType.CLIENT)
        self.emit(events.Request(host=host, target=path, extra_headers=list(dict(headers).items()),
                                 extensions=[PerMessageDeflate()] if deflate else []))
        self.events = self.read_events()
        answer = next(self.events)
        if isinstance(answer, events.RejectConnection):
            link.close()
            raise Refused(answer.status_code)
        self.compresses = bool(answer.extensions)
        self.lines = self.read_lines()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def emit(self, event):
        self.socket.sendall(self.protocol.send(event))

    def write(self, text):
        self.emit(events.TextMessage(text))

    def send(self, kind, **keys):
        self.write(json.dumps({"type": kind, **keys}) + "\n")

    def join(self, *players, **keys):
        self.send("hello", protocol=1, players=players, **keys)
        return self.until(type="welcome")

    def until(self, **wanted):
        """The next message that has these values. Raises EOFError if the server closes first."""
        for line in self.lines:
            message = json.loads(line)
            if wanted.items() <= message.items():
                return message
        raise EOFError

    def read_events(self):
        while data := self.socket.recv(65536):
            self.received_bytes += len(data)
            self.protocol.receive_data(data)
            yield from self.protocol.events()

    def read_lines(self):
        text = ""
        for event in self.events:
            if isinstance(event, events.CloseConnection):
                self.close_code = event.code
                return
            if isinstance(event, events.TextMessage):
                text += event.data
                if event.message_finished:
                    yield text
                    text = ""
