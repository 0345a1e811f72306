"""Plays one match against the server's own bots, with only the standard library: python3 bot.py [GAME] [URL] [SEED]"""

import json
import random
import sys
import uuid
from urllib.error import HTTPError
from urllib.request import Request, urlopen

game, url, seed = sys.argv[1:] + ["chillon", "http://localhost:2567", None][len(sys.argv) - 1 :]
random.seed(seed)


def call(path, body=None, token=None):
    """A GET, or with a body a POST."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(f"{url}/api{path}", data, headers)) as response:
        return json.load(response)


def choose(view, offers):
    """Your own ideas go here. An action is a path through the offers, and this one takes any."""
    action = []
    while offers:
        action.append(random.choice(sorted(offers)))
        offers = offers[action[-1]]
    return action


seats = next(each["seats"]["min"] for each in call("/games")["games"] if each["id"] == game)
made = call("/matches", {"game": game, "seats": ["human"] + ["bot:normal"] * (seats - 1), "botPaceMs": 0})
match = f"/matches/{made['id']}"
token = call(f"{match}/seats/0", {"name": "Python bot"})["token"]
print(f"Watch at {url}/m/{made['id']}")

snapshot = call(match, token=token)
while not snapshot["outcome"]:
    prompt = snapshot["prompt"]
    try:
        if prompt and prompt["due"]:
            action = choose(snapshot["view"], prompt["offers"])
            snapshot = call(f"{match}/actions", {"id": str(uuid.uuid4()), "promptId": prompt["id"], "action": action}, token)
        else:
            snapshot = call(f"{match}?after={snapshot['seq']}", token=token)
    except HTTPError as error:
        # Another seat can act between a snapshot and the answer to it.
        if error.code not in (409, 422):
            raise
        snapshot = call(match, token=token)

outcome = snapshot["outcome"]
print(f"{'Won' if 0 in outcome['winners'] else 'Lost'} in round {snapshot['round']}: {outcome['reason']}")
