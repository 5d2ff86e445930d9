// A followed match, as the server sends it. See referee/web/match_view.py and referee/games/scene.py.

type Area = "offer" | "piles" | "played" | "hand" | "answers" | "aside" | "kept" | "glimpse";
type Point = [number, number];

/** What only the table needs of a card. See referee/web/game_view.py. */
interface Card {
  has_small_name: boolean;
  cost: string;
}

interface Offer {
  /** Whether its script may not run yet. */
  needs_trust?: boolean;
}

interface Move {
  choice: string;
  label: string;
  warning: string;
  needs_reading: boolean;
  is_main: boolean;
}

interface Refusal {
  reason: string;
  rule: string | null;
}

interface Item {
  card: number;
  count: number;
  caption: string;
  moves: Move[];
  refusal: Refusal | null;
  is_unfollowed: boolean;
  price: string;
  gist: string;
  is_face_down?: boolean;
  /** Set by the page: its count is of the cards in a stack, and not of its copies. */
  is_stack?: boolean;
}

interface Zone {
  area: Area;
  title: string;
  items: Item[];
  /** How many more cards it holds, face down. */
  unseen?: number;
  is_queue?: boolean;
  seat: number | null;
  size: number;
  is_stack: boolean;
  known: Item[];
  moves: Move[];
}

interface Grid {
  title: string;
  seat: number | null;
  rows: { text: string; seat: number | null; moves: Move[] }[][];
}

interface Holding {
  brief: string;
  facts: string[];
  zones: Zone[];
  counters: [string, string][];
  moves: Move[];
  is_awaited: boolean;
  is_score_secret: boolean;
}

interface Landing {
  at: Point;
  path: Point[];
  move: Move;
}

interface Piece {
  side: number;
  count: number;
  label: string;
  at: Point | null;
  landings: Landing[];
  refusal: Refusal | null;
  /** By square. */
  barred: (Refusal | null)[];
}

interface Board {
  size: Point;
  square: number;
  squares: Point[];
  pieces: Piece[];
  refusal: Refusal | null;
}

interface Lesson {
  id: string;
  text: string;
  points_at: Area | "scores" | "buttons" | "board";
}

interface Scene {
  prompt: string;
  buttons: Move[];
  zones: Zone[];
  purses: { owner: string; counters: { icon: string; amount: number; label: string }[] }[];
  holdings: Holding[];
  shared: Holding;
  board: Board | null;
  question: { card: number | null; words: string } | null;
  lessons: Lesson[];
  score_icon: string;
  ending: string[];
  grids: Grid[];
  is_general: boolean;
}

interface Step {
  side: number;
  is_bots: boolean;
  text: string;
  cards: number[];
  dice: { faces: number; shows: number; side: number }[];
  scene: Scene;
  points: number[];
  pool: number | null;
}

interface Play {
  /** The log entry that it shows. */
  entry: number;
  turn: number;
  scene: Scene;
  steps: Step[];
  summary: string;
  peeks: string;
  /** Those that this device moves for. */
  seats: number[];
  to_act: number[];
  /** By player. Empty for a person. */
  bots: string[];
  hides_cards: boolean;
  adjustments: { key: string; label: string; is_signed: boolean }[];
  lessons_of: string;
}
