import httpx
import pytest

from hopbox.system.commands._pages import pages_of
from hopbox.web.server.pages import pages_app


class Phone:
    """Asks a box's real routes, on the box's own loop."""

    def __init__(self, box):
        self.box = box
        self.connect()
        self.key = self.pages.lock.pin

    def connect(self):
        """Again after each restart."""
        self.pages = pages_of(self.box.daemon, self.box.bench.setup(self.box.folder))

    def ask(self, method, path, content=None, headers=None):
        async def send():
            transport = httpx.ASGITransport(pages_app(self.pages))
            async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as link:
                sent = {"Hopbox-Pin": self.key} if headers is None else headers
                return await link.request(method, path, content=content, headers=sent)

        return self.box.run(send())

    def sign_in(self):
        self.key = self.ask("POST", "/api/sign-in").json()["token"]

    def backup(self):
        return self.ask("GET", "/api/backup").raise_for_status().content

    def restore(self, data):
        return self.ask("POST", "/api/backup", data)


@pytest.fixture
def new_phone(new_box):
    return lambda: Phone(new_box(oled=False))


@pytest.fixture
def phone(new_phone):
    return new_phone()
