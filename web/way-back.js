// On a source page or the licences: the links lead to the section that the reader left, and to the game in their language.

import { rememberedPlace, rememberedSection } from "./place.js";

const language = rememberedPlace()?.language;
for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("nav a"))) {
  if (link.hreflang) link.hash = rememberedSection(link.getAttribute("href") ?? "");
  else if (language) link.search = `lang=${language}`;
}
