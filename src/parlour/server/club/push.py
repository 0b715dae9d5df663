"""Posting a message to a browser's push service, and to nowhere else."""

import logging
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Literal

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from pydantic import BaseModel, Field, field_validator

from parlour.kernel.errors import ParlourError

# The whole address must match, so that no two parsers can disagree about its host.
SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)/[\w\-.~:/?=&%+]*",
    re.ASCII,
)
_SECONDS = 10
_KEPT_SECONDS = 24 * 3600
_log = logging.getLogger(__name__)

Delivery = Literal["sent", "gone", "busy", "failed"]


class PushKeys(BaseModel):
    p256dh: str = Field(pattern=r"^[A-Za-z0-9_-]{87}=?$")
    auth: str = Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")

    @field_validator("p256dh")
    @classmethod
    def _on_the_curve(cls, point: str) -> str:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), urlsafe_b64decode(f"{point}="))
        return point


class Subscription(BaseModel):
    """What a browser's `PushSubscription.toJSON()` gives."""

    endpoint: str = Field(max_length=2000)
    keys: PushKeys


class Subscriber(Subscription):
    contact: str
    """Whom the push service may ask about this server."""


def check_service(endpoint: str) -> None:
    if not SERVICES.fullmatch(endpoint):
        raise ParlourError("Alerts go only through the push services of Chrome, Edge, Firefox and Safari.")


def contact_for(host: str) -> str:
    """Apple's service refuses a contact that is no real site, and an iPhone needs HTTPS in any case."""
    return (
        f"https://{host}"
        if re.fullmatch(r"[\w-]+(\.[\w-]+)+", host, re.ASCII)
        else "mailto:parlour@localhost"
    )


def public_key(secret: str) -> str:
    key = ec.derive_private_key(int(secret, 16), ec.SECP256R1()).public_key()
    return _base64(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


def push(subscriber: Subscriber, message: str, topic: str, secret: str) -> Delivery:
    """It blocks. A later message with the same `topic` replaces one that has not yet been delivered."""
    import requests
    from pywebpush import WebPushException, webpush  # type: ignore[import-untyped]

    if not SERVICES.fullmatch(subscriber.endpoint):
        return "gone"
    with requests.Session() as session:
        session.max_redirects = 0
        try:
            webpush(
                subscriber.model_dump(),
                message,
                _base64(bytes.fromhex(secret)),
                {"sub": subscriber.contact},
                timeout=_SECONDS,
                ttl=_KEPT_SECONDS,
                headers={"topic": topic, "urgency": "high"},
                requests_session=session,
            )
        except (WebPushException, requests.RequestException) as error:
            status = 0 if error.response is None else error.response.status_code
            if status in (404, 410):
                return "gone"
            # The error's own words would hold the subscription's address.
            _log.warning("A push service did not take an alert: %s.", status or type(error).__name__)
            return "busy" if status in (429, 503) else "failed"
    return "sent"


def _base64(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")
