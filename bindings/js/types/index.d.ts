/** Chess, xiangqi and cards. An answer has the fields of the command's JSON. */

import type { Progress } from "./core.js";

export { ParlourError, type Progress } from "./core.js";

export type Variant = "chess" | "xiangqi";
export type Side = "white" | "red" | "black";
/** A game's name, a FEN, `FEN moves ...`, a list of pieces, a diagram, or a game in play. */
export type Position = string | Game;
/** A move in any notation, or an answer that has one. */
export type Move = string | { move: string | null };
/** A file's text, or its bytes in any encoding. */
export type Input = string | Uint8Array | ArrayBuffer;
/** A `bigint` where a `number` would be rounded. */
export type Integer = number | bigint;
/** A name such as `e4`, a map's mark, `x,y` or `[x, y]`. */
export type Square = string | [Integer, Integer];
/** For the side to move. */
export type Score = { cp: number } | { mate: number };

export interface Options {
  /** The language of sentences and errors: `en` (the default), `zh-Hans`, `zh-Hant` or a locale. */
  lang?: string;
  /** Whether the answer is to have its `svg`. */
  picture?: boolean;
  /** Draws the picture from Black's side. */
  flip?: boolean;
  /** Puts Latin letters on its xiangqi pieces. */
  ascii?: boolean;
  /** With `false`, a search builds no endgame table, and so may miss a long win in a small ending. */
  tables?: boolean;
  /** Hears how far long work has come. To stop the work, throw. */
  onProgress?: (progress: Progress) => void;
}

/** What an answer has besides its fields. None of it is enumerable. */
export interface Answer {
  /** The sentences that the command prints. */
  readonly text: string;
  readonly svg: string | null;
  /** Doubts about the input, and choices that were made for the caller. */
  readonly notices: string[];
  /** The command's JSON, for `JSON.stringify`. */
  toJSON(): unknown;
}

export interface GameOptions {
  lang?: string;
  /** The game, where the position does not show it. */
  game?: Variant;
  turn?: Side;
  chess960?: boolean;
  /** That of moves' names, such as `san`, `wxf` or `chinese`. */
  notation?: string;
  /** Moves to play first, in any notation. */
  moves?: string | string[];
}

export interface PositionOptions extends Options, GameOptions {}

export interface Outcome {
  winner: Side | null;
  reason: string;
}

/** A game in play. Moves are in coordinates, such as `e2e4`. */
export class Game {
  constructor(position?: string, options?: GameOptions);
  readonly game: Variant;
  readonly turn: Side;
  /** The moves so far. */
  readonly moves: string[];
  fen(): string;
  inCheck(): boolean;
  outcome(): Outcome | null;
  legalMoves(): string[];
  /** A legal move's name in this notation, or in the game's. For any other move, it throws as `push` does. */
  name(move: Move, notation?: string): string;
  /** Plays a move in any notation and returns it, or throws why it cannot be played. */
  push(move: Move): string;
  /** Takes the last move back, if there is one. */
  pop(): string | undefined;
  pgn(): string;
  /** `FEN moves ...` */
  toString(): string;
}

export interface Shown extends Answer {
  game: Variant;
  fen: string;
  turn: Side;
  check: boolean;
  outcome: Outcome | null;
  moves: { move: string; name: string; exchange: number }[];
}

/** A position's FEN and legal moves. */
export function show(position?: Position, options?: PositionOptions): Shown;

export interface Threats extends Answer {
  game: Variant;
  pieces: {
    square: string;
    side: Side;
    role: string;
    attackers: string[];
    defenders: string[];
    backers: { square: string; side: Side; behind: string }[];
    gain: number | null;
    line: string[];
    exact: boolean;
    check: boolean;
  }[];
  pins: { square: string; by: string; to: string; absolute: boolean; kind: string; gain: number | null }[];
  /** Mates and tactics, the most urgent first. */
  threats: { side: Side; kind: string; move: string; line: string[] }[];
  sentences: string[];
}

/** What is threatened, what can be taken, by what, and whether it pays. */
export function threats(position?: Position, options?: PositionOptions & { all?: boolean }): Threats;

export interface BestOptions extends PositionOptions {
  /** In plies, from 1 to 100. */
  depth?: number;
  nodes?: Integer;
  /** In milliseconds. With no limit at all, it is 2000. */
  time?: number;
  /** How many of the best moves get a line. */
  lines?: number;
  /** The hash table, in megabytes. */
  hash?: number;
}

export interface Best extends Answer {
  move: string | null;
  name: string | null;
  score: Score;
  line: string[];
  depth: number;
  nodes: number;
  lines: { move: string; score: Score; line: string[] }[];
  outcome: Outcome | null;
}

/** The best move. */
export function best(position?: Position, options?: BestOptions): Best;

export interface MateOptions extends PositionOptions {
  /** The most moves. */
  within?: number;
  /** With `within`, whether to find every slower first move too. */
  all?: boolean;
  /** Whether every move of the attack must check. */
  checks?: boolean;
  /** In milliseconds. */
  time?: number;
}

export interface Mate extends Answer {
  mate: number | null;
  found: number | null;
  line: string[];
  keys: { move: string; name: string; mate: number }[];
  searched: number;
  complete: boolean;
  nodes: number;
}

/** Proves a forced mate, or that there is none. */
export function mate(position?: Position, options?: MateOptions): Mate;

export interface Endgame extends Answer {
  result: "win" | "draw" | "loss" | null;
  mate: number | null;
  drawn_by_rule: boolean;
  line: string[];
  moves: { move: string; name: string; result: "win" | "draw" | "loss"; mate: number | null; drawn_by_rule: boolean }[];
}

/** The exact result of a small ending. Its table is built in memory when it is first needed. */
export function endgame(position?: Position, options?: PositionOptions): Endgame;

export interface CourseOptions extends Options {
  /** `xiangqi` (the default), `chess`, `WxH` or `infinite`. */
  board?: string;
  /** A map's text, in place of a board. */
  map?: string;
  /** A game's board with its pieces, in place of a board. */
  position?: Position;
  /** A name, a leap `M,N` or Betza notation. */
  piece?: string;
  side?: Side;
  safe?: boolean;
  block?: Square[];
}

export interface Route extends Answer {
  moves: Integer | null;
  /** Absent if it is too long to list. */
  route?: [Integer, Integer][] | null;
  /** The number of shortest routes, if it was asked for. */
  count?: bigint;
}

/** The fewest moves between two squares. */
export function route(from: Square, to: Square, options?: CourseOptions & { count?: boolean }): Route;

export interface Reach extends Answer {
  reachable: number;
  farthest: number;
  layers: number[];
}

/** How many squares a piece reaches in each number of moves. */
export function reach(from: Square, options?: CourseOptions & { within?: Integer }): Reach;

/** A judge's output for a judge's input. */
export function solve(
  problem: "queen" | "shuffle" | "horse",
  input: Input,
  options?: { lang?: string; explain?: boolean; case?: number },
): string;

export interface FileOptions extends Options {
  /** What messages call the file. */
  name?: string;
  game?: Variant;
  format?: string;
  encoding?: string;
  pieceLetters?: string;
}

/** What each game of a file has besides its fields. It is not enumerable. */
export interface Read {
  readonly pgn: string;
  /** Its damage. The game goes as far as it could be read. */
  readonly errors: string[];
}

export interface Remarks {
  preface?: string;
  comment?: string;
  glyphs?: number[];
}

export interface GameRecord extends Read, Remarks {
  version: number;
  game: Variant;
  tags: Record<string, string>;
  start: string;
  /** The main line. */
  moves: string[];
  final: string;
  tree: (Remarks & { parent: number | null; move: string; name: string })[];
}

/** The games of a file in any format that the command reads. */
export function readGames(file: Input | Game, options?: FileOptions): GameRecord[] & Answer;

export interface ReviewOptions extends FileOptions {
  /** Only this game, counted from 1. */
  number?: number;
  /** Only this player's games and mistakes. */
  player?: string;
  /** For the first look at each position. */
  nodes?: Integer;
  /** In place of that, in milliseconds. */
  time?: number;
  notation?: string;
}

export interface Review extends Read {
  version: number;
  game: Variant;
  tags: Record<string, string>;
  start: string;
  opening: { code: string; name: string } | null;
  accuracy: Partial<Record<Side, number | null>>;
  moves: {
    move: string;
    name: string;
    side: Side;
    score: Score;
    best: string | null;
    best_score: Score;
    loss: number;
    verdict: "good" | "inaccuracy" | "mistake" | "blunder";
    reason: string | null;
    motif: string | null;
    motifs: string[];
    line: string[];
    replies: string[];
  }[];
}

/** Where each game of a file went wrong, and why. */
export function review(file: Input | Game, options?: ReviewOptions): Review[] & Answer;

export interface ShuffleOptions extends Options {
  /** Without a seed or a secret, a seed is drawn: the answer has it as `seed`, and in its notices. */
  seed?: string;
  /** A dealer's secret, from `commit`. */
  secret?: string;
  contributions?: string[];
  /** The first deck's number. */
  number?: Integer;
  /** `fair` or, for study, `swap`, `sattolo` or `riffle:K`. */
  method?: string;
  packs?: number;
  jokers?: number;
  notation?: string;
  /** So many numbers from 0, in place of cards. */
  size?: number;
}

type Card<Asked> = Asked extends { size: number } ? number : string;
/** The seed that was given or drawn, or null with a secret. It is not enumerable. */
type Seeded = { readonly seed: string | null };
/** One, or with a `count` a list. */
type Counted<Asked, One> = (Asked extends { count: number } ? (One & Seeded)[] : One) & Answer & Seeded;

/** The deck of a seed. */
export function shuffle<Asked extends ShuffleOptions & { count?: number } = {}>(
  options?: Asked,
): Counted<Asked, { number: Integer; cards: Card<Asked>[] }>;

export interface DealOptions extends ShuffleOptions {
  players?: number;
  /** For each player, if not all are dealt. */
  cards?: number;
  sort?: boolean;
}

/** Hands, dealt one card at a time from the top of that deck. */
export function deal<Asked extends DealOptions & { count?: number } = {}>(
  options?: Asked,
): Counted<Asked, { number: Integer; hands: Card<Asked>[][]; stock: Card<Asked>[] }>;

export interface Commitment extends Answer {
  terms: string;
  commitment: string;
  /** The text of the secret's file, to keep until the last deck is played. It is not enumerable. */
  readonly secret: string;
}

/** Draws a dealer's secret, and gives the commitment to publish. */
export function commit(terms: string, options?: Options): Commitment;

export interface VerifyOptions extends Options {
  /** Those from before play, if not the secret's own. */
  terms?: string;
  contributions?: string[];
  /** The decks that were played, or their hands. */
  decks?: Input;
  number?: Integer;
  /** For hands: how many players were dealt to, from 1 whose a lone hand is, and the shoe. */
  players?: number;
  seat?: number;
  packs?: number;
  jokers?: number;
}

export interface Verified extends Answer {
  verified: boolean;
  terms: string;
  seed: string | null;
  decks: number;
  problem: string | null;
  numbers: [Integer, Integer][];
  players: number | null;
  seat: number | null;
}

/** Whether a secret (its file's text or its 64 digits) and the decks are those that were promised. */
export function verify(secret: string, commitment: string, options?: VerifyOptions): Verified;

export interface Audit extends Answer {
  decks: number;
  size: number;
  biased: boolean;
  too_few: boolean;
  false_alarms: number;
  tests: { name: string; p: number; failed: boolean }[];
  suspect: string | null;
  advice: string | null;
  reshuffles: boolean | null;
  hands: number[];
  seen: number;
  fresh: string[];
  mended: string | null;
}

/** Whether decks are biased, and by what mistake. With `seen`, each deck has only its first cards. */
export function audit(
  decks: Input | (string | number)[][],
  options?: Options & { name?: string; falseAlarms?: number; fresh?: string; seen?: boolean },
): Audit;
