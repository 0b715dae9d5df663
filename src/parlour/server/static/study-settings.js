// A game's settings, between the lobby's controls, an address and the JSON routes.

const PREFIX = "set-";

export function settingsIn(fields) {
  const own = [...fields].filter(([name, value]) => name.startsWith(PREFIX) && value.trim?.());
  return Object.fromEntries(own.map(([name, value]) => [name.slice(PREFIX.length), value]));
}

export function queryOf(form) {
  return new URLSearchParams([...new FormData(form)].filter(([name]) => name === "players" || name.startsWith(PREFIX)));
}

export function showSettings(form, settings) {
  for (const [name, value] of Object.entries(settings)) {
    for (const control of form.querySelectorAll(`[name="${CSS.escape(PREFIX + name)}"]:not([type=hidden], [type=file])`)) {
      if (control.type === "checkbox") control.checked = /^(on|true)$/i.test(value);
      else control.value = value;
      // A picker then reads its text again.
      control.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }
}
