// Links to a study, which carry what the page holds at the moment that they are followed.

import { queryOf } from "./study-settings.js";

for (const kind of ["click", "auxclick", "contextmenu"]) {
  document.addEventListener(kind, ({ target }) => {
    const link = target.closest("a");
    if (link?.matches("[data-with-settings]")) link.search = queryOf(link.closest("form"));
    if (link?.matches("[data-with-set]")) link.hash = location.hash;
  });
}
