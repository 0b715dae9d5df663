# parlour: compiled
"""A drawing as its difference from the last one. `static/morph.js` puts it together again."""

Patch = list[str | int]
"""In order: a new line, or two numbers, which are where a run of old lines starts and how long it is."""


def patch(old: list[str], new: list[str]) -> Patch:
    """It takes one pass, and finds lines that have moved. It need not be the shortest."""
    places = {old[place]: place for place in range(len(old))}
    steps: Patch = []
    start = end = 0
    last = len(old)
    for line in new:
        if end < last and old[end] == line:
            end += 1
            continue
        if end > start:
            steps.extend([start, end - start])
        if (found := places.get(line)) is None:
            steps.append(line)
            # Most often it stands in place of one old line.
            start = end = end + 1
        else:
            start, end = found, found + 1
    if end > start:
        steps.extend([start, end - start])
    return steps
