"""A stand-in for a browser's push service, on loopback. It reads each message as the browser would."""

import json
import os
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import http_ece
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return urlsafe_b64decode(f"{text}==")


class PushService:
    def __init__(self):
        self.posts, self.statuses = [], []
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                service.posts.append(
                    (self.path, self.headers, self.rfile.read(int(self.headers["content-length"])))
                )
                self.send_response(service.statuses.pop(0) if service.statuses else 201)
                self.send_header("location", f"{service.url}/elsewhere")
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def subscription(self):
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": encoded(point), "auth": encoded(self._auth)}
        return {"endpoint": f"{self.url}/device", "expirationTime": None, "keys": keys}

    def messages(self):
        secrets = {"private_key": self._key, "auth_secret": self._auth}
        return [json.loads(http_ece.decrypt(body, **secrets)) for _, _, body in self.posts]

    def claims(self, key):
        """Those of the last post, which must have been signed with this key."""
        fields = self.posts[-1][1]["authorization"].removeprefix("vapid ").split(",")
        signed, _, signature = dict(each.strip().split("=", 1) for each in fields)["t"].rpartition(".")
        halves = decoded(signature)[:32], decoded(signature)[32:]
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(key)).verify(
            utils.encode_dss_signature(*map(int.from_bytes, halves)),
            signed.encode(),
            ec.ECDSA(hashes.SHA256()),
        )
        return json.loads(decoded(signed.partition(".")[2]))
