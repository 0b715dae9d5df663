"""A bot that plays a seat over the socket: python remote_bot.py http://127.0.0.1:8000 TABLE TOKEN"""

import json
import random
import sys

from websockets.sync.client import connect


def choose(view, options):
    """Your idea goes here."""
    return random.choice(options)


def play(server, table, token):
    address = f"{server.replace('http', 'ws', 1)}/api/v1/tables/{table}/socket"
    with connect(address, additional_headers={"Authorization": f"Bearer {token}"}) as socket:
        answered = None
        for message in map(json.loads, socket):
            if message["type"] == "error":
                print(message["error"], file=sys.stderr)
                answered = None  # The table moved first, so ask how it stands now.
                socket.send(json.dumps({"do": "hello", "token": token}))
            elif message["result"]:
                return message["result"]
            elif message["seat"] in message["waiting"] and message["decision"]["id"] != answered:
                answered = message["decision"]["id"]
                option = choose(message["view"], message["decision"]["options"])
                socket.send(json.dumps({"do": "move", "decision": answered, "option": option}))


if __name__ == "__main__":
    print(play(*sys.argv[1:]))
