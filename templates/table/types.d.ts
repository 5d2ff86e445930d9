// What the server sends. See referee/web/match_view.py and game_view.py.

interface Crystals {
  honour: number;
  red: number;
  white: number;
}

interface Side {
  name: string;
  colour: string;
  score: number;
  /** It is "?" while it depends on hidden cards. */
  shown_score: number | "?";
  crystals: Crystals | null;
  stars: number | null;
  pad: (number | null)[];
  clock: string | null;
  is_leading: boolean;
  has_won: boolean;
  is_out: boolean;
}

interface Player {
  name: string;
  side: number;
  is_seated: boolean;
  is_bot: boolean;
  stars: number | null;
}

interface Entry {
  id: number;
  line: string;
  author: string;
  clock: string;
  is_first: boolean;
}

/** What a match played alone is played against. */
interface Rival {
  side: number;
  takes: number;
  deck: string;
}

interface Match {
  key: string;
  number: number;
  title: string;
  phase: "play" | "count" | "result";
  /** In the count it is false while a side may still be given an extra turn. */
  is_over: boolean;
  /** The scores were level at the finish, and the next point wins. */
  plays_on: boolean;
  wins: "highest" | "lowest" | "together";
  is_extra_turn: boolean;
  kind: "honour" | "pad" | "points";
  categories: string[];
  target: number | null;
  together: number | null;
  sides: Side[];
  players: Player[];
  rival: Rival | null;
  guards_seats: boolean;
  pool: (Crystals & { of: number }) | null;
  round: number;
  rounds: number | null;
  playing: number | null;
  shows_turn: boolean;
  turn_clock: Match["clock"] | null;
  sheet: {
    /** For each round, each side's entry. */
    rows: (number | null)[][];
    /** For each round, the total of each side that was playing. */
    running: (number | null)[][];
    /** The round to fill in next, if there is one. */
    open_round: number | null;
    can_write: boolean;
    /** Whether whole rounds are the likeliest way to score. */
    is_by_rounds: boolean;
  };
  /** Whether people may join, and the table may name any winner. */
  is_free: boolean;
  /** Whether it is a designer's own game, whose players are asked what they thought. */
  is_own_game: boolean;
  is_last_round: boolean;
  clock: {
    shown: string;
    state: "ready" | "running" | "paused" | "stopped";
    counts_down: boolean;
    alarm: string | null;
    is_urgent: boolean;
  };
  notice: { headline: string; detail: string } | null;
  /** The latest entries, newest first. */
  log: Entry[];
  undone: (Entry & { notice: string }) | null;
  uncounted: string[];
  blank_cells: string[];
  tied: number[];
  bg_stats: string | null;
}

interface TableState {
  match: Match | null;
  problem: string | null;
  /** Goes up each time that the bell should ring. */
  rings: number;
  /** This device's place in `players`. */
  you: number | null;
  /** A match that the referee follows, as this device may see it. */
  play: Play | null;
  is_host: boolean;
  /** The address for other phones. */
  join: string | null;
  /** For the host, the address on each of the computer's networks, the likeliest first. */
  networks: { name: string; url: string }[];
  not_entered: { id: string; words: string; reason: string }[];
}

interface Span {
  text: string;
  bold: boolean;
  italic: boolean;
}

interface Quote {
  id: string;
  number: string;
  text: Span[];
  source: string;
  question: string;
  is_ruling: boolean;
  is_house_rule: boolean;
  items?: Quote[];
}

interface Card {
  place: number;
  name: string;
  deck: string;
  group: string;
  facts: string;
  text: string[];
  terms: { term: string; meaning: string }[];
  /** Only a monster has it. */
  honour: number | null;
  /** The honour that any other card can pay. */
  bonuses: { label: string; keyword: string; honour: number; is_per_opponent: boolean }[];
  stars: number | null;
  /** Its width over its height, or null if it has no picture. */
  shape: number | null;
}

interface Dispute {
  title: string;
  questions: { name: string; label: string; options: string[]; hint: string }[];
}

interface GameIcon {
  path: string;
  colour: string | null;
  outline: string | null;
}

type RuleBlock = { marker: string; indent: number; text: Span[] } | { rows: Span[][][] };

interface Game {
  /** With its folder, if that is needed to tell it from another. */
  title: string;
  /** For each rule that has a list or a table, by its id. */
  layouts: Record<string, RuleBlock[]>;
  look: { colour: string; accent: string; has_art: boolean; fonts: string[]; icons: Record<string, GameIcon> };
  cards: Card[];
  sections: { title: string; rules: Quote[] }[];
  example_turn: string | null;
  turn_steps: { label: string; words: string; cards: string[] }[];
  disputes: Dispute[];
}

interface Levels {
  /** From level 1, which is the easiest. */
  pools: number[];
  usual: number;
}

interface Offer {
  key: string;
  title: string;
  /** A mistake in its files, which keeps it from being started. */
  problem?: string;
  players: [number, number] | null;
  team_size: number;
  has_engine: boolean;
  /** Only a game that can be played alone has them. */
  levels: Levels | null;
  usual: string[][];
}

interface Navigator {
  /** Only Safari has it. */
  audioSession?: { type: string };
}

// What dom.js draws.

interface Tag {
  tag: string;
  // biome-ignore lint/suspicious/noExplicitAny: a prop may be text, a handler or a style
  props: Record<string, any>;
  children: (Tag | string)[];
}

type Content = Tag | string | number | false | null | undefined | Content[];
