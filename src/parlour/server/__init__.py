"""Tables in the browser and over a JSON API. `parlour serve` runs it; see docs/hosting.md."""
