"""The `society` command, run as a user runs it."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

SOCIETY = str(Path(sys.executable).with_name("society"))
NOT_INHERITED = ("DJANGO_SETTINGS_MODULE", "PYTHONDONTWRITEBYTECODE")  # the second would slow every start


def environment(data, **more):
    ours = {name: value for name, value in os.environ.items() if name not in NOT_INHERITED}
    return ours | {"SOCIETY_DATA_DIR": str(data)} | more


def society(data, *arguments, stdin=None, **variables):
    command = [SOCIETY, *map(str, arguments)]
    env = environment(data, **variables)
    return subprocess.run(command, env=env, input=stdin, capture_output=True, text=True, timeout=120)


class Server:
    operator = os.environ["SOCIETY_OPERATOR_TOKEN"]

    def __init__(self, data, *arguments, command=SOCIETY, **variables):
        self.data = data
        self.process = subprocess.Popen(
            [command, "serve", "--port", "0", *arguments],
            env=environment(data, **variables),
            cwd=data,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.links = []
        for line in self.process.stdout:
            self.links += re.findall(r"http://\S+", line)
            if "login" in line:
                break
        assert self.links, "the server did not start"
        self.url, self.login_link = self.links[-2].rstrip("/"), self.links[-1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate(timeout=20)

    def request(self, path, body=None, *, method=None, token=None, headers=()):
        """The status, headers and text."""
        sent = dict(headers) | ({"Authorization": f"Bearer {token}"} if token else {})
        data = None if body is None else json.dumps(body).encode()
        try:
            response = build_opener(ProxyHandler({})).open(Request(self.url + path, data, sent, method=method))
        except HTTPError as error:
            response = error
        with response:
            return response.status, response.headers, response.read().decode()

    def create(self, **room):
        status, _, text = self.request("/api/rooms", room, token=self.operator)
        assert status == 201, text
        return json.loads(text)
