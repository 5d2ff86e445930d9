// Fetching the current match's cards and rules, and giving the page its colours, fonts and art.

import { page, redraw } from "./page.js";
import { send } from "./server.js";

let wanted = "";
/** @type {FontFace[]} */
let ownFonts = [];

/** Safe to call again: it fetches only what has not come. @param {string} key */
export async function loadGame(key) {
  if (key === wanted) return;
  wanted = key;
  const reply = await send(`games/${key}`, null, 90);
  if (wanted !== key) return;
  if (!reply?.result) {
    setTimeout(() => {
      if (wanted === key) wanted = "";
    }, 1000);
    return;
  }
  page.game = reply.result;
  applyLook(key, reply.result.look);
  redraw();
}

/** @param {string} key @param {Game["look"]} look */
function applyLook(key, look) {
  const { style } = document.documentElement;
  style.setProperty("--ground", look.colour);
  style.setProperty("--accent", look.accent);
  style.setProperty("--art", look.has_art ? `url("${new URL(`games/${key}/art/wide.webp`, location.href)}")` : "");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", look.colour);
  for (const font of ownFonts) document.fonts.delete(font);
  ownFonts = look.fonts.map((family) => new FontFace(`own-${family}`, `url(games/${key}/fonts/${family})`));
  for (const font of ownFonts) document.fonts.add(font);
}
