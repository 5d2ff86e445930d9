// The end of a match that the referee has dealt.

import { h } from "../dom.js";
import { words } from "./words.js";

/** How each side came by its score. @param {Play} play */
export function endingView({ scene, peeks }) {
  return h(
    "section.stack.ending",
    null,
    scene.ending.map((line) => h("p", null, words(line))),
    peeks && h("p.doubt", null, peeks),
  );
}
