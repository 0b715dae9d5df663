"""Drawing again only the parts of a board whose values have changed.

`reads` finds what each part of a template reads, and `rewriting` makes the part ask the `cache` first, with
a `fingerprint` of those values. A template's author does nothing. `generator` and `runtime` make the parts
that must be drawn quicker.
"""
