// The browser's Back closes the open sheet, and leaves the view behind it alone.
//
// A sheet has an entry of its own in the browser's history. When the sheet is closed in some other way, that entry
// stays, since taking it back takes time and could undo a later step. The next sheet uses it again, and Back skips it.

import { closeSheet, page } from "./page.js";

const SHEET = "sheet";
let entry = { state: history.state, hash: location.hash };

/** Call it while a sheet is open. */
export function letBackClose() {
  if (history.state !== SHEET) history.pushState(SHEET, "");
  entry = { state: SHEET, hash: location.hash };
}

addEventListener("popstate", () => {
  const left = entry;
  entry = { state: history.state, hash: location.hash };
  if (page.sheet) closeSheet();
  else if (left.state === SHEET && left.hash === entry.hash) history.back();
});
