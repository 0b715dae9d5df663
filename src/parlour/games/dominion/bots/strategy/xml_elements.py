"""Reading XML as people save and paste it, into elements that know their lines."""

import re
from dataclasses import dataclass, field
from typing import Any
from xml.sax import ContentHandler, SAXParseException

from defusedxml.sax import parseString

from parlour.games.dominion.bots.strategy.findings import Finding, refusal
from parlour.kernel.errors import ParlourError

DEEPEST = 20
MOST_ELEMENTS = 50_000
_DECLARATION = re.compile(r"<\?xml\b[^<>]*>", re.IGNORECASE)
_STRAY = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#[0-9]+|#x[0-9a-fA-F]+);)|<(?![\w/!?])|<(?=\d)")
_CURLY = re.compile(r"""=[ \t]*(?:["“”„″]([^"“”″<>]*)["“”″]|[‘’]([^‘’"<>]*)[‘’])""")


@dataclass
class Element:
    """Its tag and the names of its attributes are in lower case."""

    tag: str
    attributes: dict[str, str]
    line: int
    children: list["Element"] = field(default_factory=list)

    def all(self, tag: str) -> list["Element"]:
        return [child for child in self.children if child.tag == tag]

    def get(self, name: str) -> str:
        return self.attributes.get(name, "").strip()


class _Collector(ContentHandler):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.source = source
        self.open = [Element("", {}, 0)]
        self.locator: Any = None

    def setDocumentLocator(self, locator: Any) -> None:
        self.locator = locator

    def startElement(self, name: str, attrs: Any) -> None:
        line = self.locator.getLineNumber()
        if len(self.open) > DEEPEST + 1:
            raise refusal(self.source, Finding(line, f"Elements may nest {DEEPEST} deep at most."))
        element = Element(name.casefold(), {key.casefold(): value for key, value in attrs.items()}, line)
        self.open[-1].children.append(element)
        self.open.append(element)

    def endElement(self, name: str) -> None:
        self.open.pop()


def read_markup(text: str, source: str) -> Element:
    """An element that holds all of the text's. Words around them, as in a forum post, are ignored."""
    if found := re.search(r"<!(DOCTYPE|ENTITY)", text, re.IGNORECASE):
        line = text.count("\n", 0, found.start()) + 1
        raise refusal(source, Finding(line, f"A strategy may not hold a {found[1].upper()}. Remove it."))
    if text.count("<") - text.count("</") > MOST_ELEMENTS:
        raise ParlourError(f"{source} holds more than the limit of {MOST_ELEMENTS:,} elements.")
    text = _DECLARATION.sub(lambda found: "\n" * found[0].count("\n"), text).replace("\xa0", " ")
    text = _STRAY.sub(lambda found: "&amp;" if found[0] == "&" else "&lt;", text).rstrip("\x1a")
    straightened = _CURLY.sub(lambda found: f'="{found[1] or found[2] or ""}"', text)
    for attempt in dict.fromkeys([text, straightened]):
        collector = _Collector(source)
        try:
            parseString(f"<pasted>{attempt}</pasted>".encode(), collector, forbid_dtd=True)
        except SAXParseException as error:
            line, cause = error.getLineNumber() or 1, f"This is not XML: {error.getMessage()}."
            if error.getMessage() == "mismatched tag" and len(collector.open) > 2:
                line, cause = collector.open[-1].line, f"This <{collector.open[-1].tag}> is never closed."
        else:
            return collector.open[0].children[0]
    raise refusal(source, Finding(line, cause))
