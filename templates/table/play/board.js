// The printed board, with pieces on it. A tap on a piece shows where it can land.

import { h } from "../dom.js";
import { closeSheet, openSheet, page, redraw } from "../page.js";
import { button, colourOf } from "../views/parts.js";
import { isHinted, make } from "./moves.js";
import { refusalView } from "./words.js";

/** The piece that was tapped, in the entry that was then the last. */
let tapped = { entry: 0, label: "" };
let missing = "";
/** The last two arrangements, so that a piece can slide from the one to the other. @type {[Piece[], Piece[]]} */
let arrangements = [[], []];

/** The one tapped, else the one hinted at, else the only one that can move. @param {Board} board */
export function chosenPiece({ pieces }) {
  const movable = pieces.filter((piece) => piece.landings.length);
  const hinted = movable.find((piece) => isHinted(piece.landings.map((landing) => landing.move)));
  const own = movable.find((piece) => tapped.entry === page.state?.play?.entry && piece.label === tapped.label);
  return own ?? hinted ?? (movable.length === 1 ? movable[0] : undefined);
}

/** @param {Match} match @param {Board} board @param {Record<string, any>} props */
export function boardView(match, board, props) {
  const [width, height] = board.size;
  const chosen = chosenPiece(board);
  const src = `games/${match.key}/board/large.webp`;
  /** @param {Point} point */
  const place = ([x, y]) => ({ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` });
  function onerror() {
    missing = src;
    redraw();
  }
  /** @param {Point} point */
  const isEmpty = (point) => !board.pieces.some((piece) => String(piece.at) === String(point));
  remember(board.pieces);
  const pieces = board.pieces.map((piece) => {
    if (!piece.at) return null;
    const sharing = board.pieces.filter((other) => String(other.at) === String(piece.at));
    const shift = sharing.length > 1 ? sharing.indexOf(piece) / (sharing.length - 1) - 0.5 : 0;
    const [fromX, fromY] = origin(piece) ?? piece.at;
    const slide = { "--from-x": (fromX - piece.at[0]) / width, "--from-y": (fromY - piece.at[1]) / width };
    return pieceView(match, board, piece, { ...place(piece.at), ...slide, "--shift": shift });
  });
  const landings = chosen?.landings.map(({ at, path, move }) => [
    path.filter(isEmpty).map((point) => h("i.footstep", { style: place(point) })),
    button(null, () => land(board, at, move, chosen), {
      class: `landing ${isHinted([move]) ? "hinted" : ""}`,
      style: { ...place(at), ...colourOf(match.sides[chosen.side]) },
      "aria-label": move.label,
    }),
  ]);
  const squares = board.squares.map((point, index) =>
    // The rings serve a keyboard and a screen reader, for which these would only be in the way.
    h("span.square", { style: place(point), "aria-hidden": true, onclick: () => explain(board, index) }, index + 1),
  );
  return h(
    "section.zone",
    { "data-area": "board", "aria-label": "The board", ...props },
    h(
      "div.board",
      { class: missing === src && "undrawn", style: { "--shape": width / height, "--square": board.square / width } },
      missing !== src && h("img", { key: src, src, alt: "", onerror }),
      h("div", null, squares),
      h("div", null, pieces),
      h("div", null, landings),
    ),
  );
}

/** Why nothing lands on a square. @param {Board} board @param {number} index Its number, less one. */
function explain(board, index) {
  const refusal = chosenPiece(board)?.barred[index] ?? board.refusal;
  if (refusal) openSheet(`Square ${index + 1}`, () => refusalView(refusal));
}

/**
 * A ring may lie over another piece that can move. A tap there could mean either, so it asks.
 * @param {Board} board @param {Point} at @param {Move} move @param {Piece} chosen
 */
function land(board, at, move, chosen) {
  const other = board.pieces.find((each) => each !== chosen && each.landings.length && String(each.at) === String(at));
  if (!other) return make(move);
  function changeMind() {
    choose(other?.label ?? "");
    closeSheet();
  }
  openSheet(other.label, () => [
    button(move.label[0].toUpperCase() + move.label.slice(1), () => make(move), { class: "primary" }),
    button("Move from this square instead", changeMind),
  ]);
}

/** @param {string} label */
function choose(label) {
  tapped = { entry: page.state?.play?.entry ?? 0, label };
  redraw();
}

/** The pieces that are not on the board. @param {Match} match @param {Board} board */
export function reserves(match, board) {
  const beside = board.pieces.filter((piece) => !piece.at);
  return h(
    "div.reserves",
    null,
    beside.map((piece) => pieceView(match, board, piece, {})),
    h("small", null, "in reserve"),
  );
}

/** @param {Match} match @param {Board} board @param {Piece} piece @param {object} style */
function pieceView(match, board, piece, style) {
  const chosen = chosenPiece(board);
  const isChosen = piece === chosen;
  const { refusal, label, landings } = piece;
  function onclick() {
    const index = board.squares.findIndex((point) => String(point) === String(piece.at));
    if (landings.length) choose(isChosen ? "" : label);
    else if (chosen && index >= 0 && piece.side !== chosen.side) explain(board, index);
    else if (refusal) openSheet(label, () => refusalView(refusal));
  }
  return button(piece.count, onclick, {
    key: label,
    class: `piece ${landings.length ? "lit" : ""}`,
    style: { ...style, ...colourOf(match.sides[piece.side]) },
    "data-side": piece.side % 2,
    "aria-label": label,
    "aria-pressed": isChosen,
  });
}

/** @param {Piece[]} pieces */
function remember(pieces) {
  /** @param {Piece[]} some */
  const labels = (some) => some.map((piece) => piece.label).join();
  if (labels(pieces) !== labels(arrangements[1])) arrangements = [arrangements[1], pieces];
}

/** The square that its side has just left, if this piece is new. @param {Piece} piece */
function origin(piece) {
  const [before, now] = arrangements.map((pieces) => pieces.filter((each) => each.side === piece.side));
  if (before.some((each) => each.label === piece.label)) return null;
  return before.find((old) => old.at && !now.some((each) => String(each.at) === String(old.at)))?.at;
}
