// Parlour's questions in JavaScript's habits. `types/index.d.ts` describes each of them.

import { Core, compile } from "./core.js";
/** @import * as Api from "../types/index.js" */

export { ParlourError } from "./core.js";

const core = new Core(await compile());

/** The options that every question takes, and that the core would pass over if they were mistyped. */
const COMMON = { lang: "string", picture: "boolean", flip: "boolean", ascii: "boolean", tables: "boolean" };

/**
 * A call's options, in the core's forms. Spreading a string or a number would hide the mistake.
 * @param {unknown} options
 * @param {string} example The right form of the call.
 * @returns {Record<string, any>}
 */
function checked(options, example) {
  if (Object.prototype.toString.call(options ?? {}) !== "[object Object]") {
    throw new TypeError(`options are an object, as in ${example}`);
  }
  /** @type {Record<string, any>} */
  const given = { ...Object(options) };
  for (const [name, type] of Object.entries(COMMON)) {
    if (given[name] != null && typeof given[name] !== type) throw new TypeError(`${name}: expected a ${type}`);
  }
  for (const [name, value] of Object.entries(given)) {
    // JSON would make it null, which means no limit.
    if (typeof value === "number" && !Number.isFinite(value)) throw new TypeError(`${name}: ${value} is not finite`);
  }
  if (typeof given.moves === "string") given.moves = [given.moves];
  return given;
}

/** @param {string} question @param {Api.Options & Record<string, any>} options @param {Api.Input} [file] */
function reply(question, { onProgress, ...options }, file) {
  return core.ask(question, options, { file, onProgress });
}

/** Writes digits as a JSON number. A runtime without it can keep them exact only in a string. */
const rawJSON = /** @type {{rawJSON?: (digits: string) => unknown}} */ (JSON).rawJSON ?? String;

/** A value without `bigint`s, which `JSON.stringify` refuses. @param {unknown} value @returns {unknown} */
function plain(value, name = "") {
  // The command too writes a route's count as a string.
  if (typeof value === "bigint") return name === "count" ? `${value}` : rawJSON(`${value}`);
  if (Array.isArray(value)) return value.map((item) => plain(item));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, plain(field, key)]));
}

/**
 * An answer's fields are the command's JSON. What else it has is not enumerable.
 * @template {object} Extras
 * @param {any} value
 * @param {Extras} extras
 */
function having(value, extras) {
  const all = { ...extras, toJSON: () => plain(value) };
  for (const [name, extra] of Object.entries(all)) Object.defineProperty(value, name, { value: extra });
  return value;
}

/** @param {string} question @param {Api.Options & Record<string, any>} options @param {Api.Input} [file] */
function answer(question, options, file) {
  const { value, ...extras } = reply(question, options, file);
  return having(value, extras);
}

/**
 * @param {string} question
 * @param {string} example Options that it may be given.
 * @returns {(position?: Api.Position, options?: Api.PositionOptions) => any}
 */
const about =
  (question, example = '{ moves: "e4" }') =>
  (position, options) =>
    answer(question, {
      ...checked(options, `${question}(position, ${example})`),
      position: position instanceof Game ? position.toString() : position,
    });

/** @param {Api.Square} square */
const named = (square) => (Array.isArray(square) ? square.join(",") : square);

/** @param {Api.Square} from @param {Api.CourseOptions} options */
function course(from, { block, position, ...options }) {
  return { ...options, from: named(from), block: block?.map(named), position: position?.toString() };
}

/** @implements {Api.Game} */
export class Game {
  /** @type {string[]} */
  #moves = [];
  #start;
  #options;
  /** @type {Api.Shown} */
  #now;

  /** @param {string} position @param {Api.GameOptions} given */
  constructor(position = "chess", given = {}) {
    const { lang, notation, ...options } = checked(given, 'new Game(position, { notation: "san" })');
    if (typeof position !== "string") throw new TypeError("a position is a string");
    const pgn = core.ask("begin", { ...options, lang, position }).value;
    const moment = core.ask("moment", { pgn, at: 2 ** 32 - 1 }).value;
    const [start, moves] = moment.position.split(" moves");
    this.#start = /** @type {string} */ (start);
    this.#options = { lang, notation, chess960: options.chess960 };
    this.#now = this.#go(moves.split(" ").filter(Boolean));
  }

  /** @param {string[]} moves @returns {Api.Shown} */
  #go(moves) {
    this.#now = show([this.#start, "moves", ...moves].join(" "), this.#options);
    this.#moves = moves;
    return this.#now;
  }

  get game() {
    return this.#now.game;
  }

  get turn() {
    return this.#now.turn;
  }

  get moves() {
    return [...this.#moves];
  }

  fen() {
    return this.#now.fen;
  }

  inCheck() {
    return this.#now.check;
  }

  outcome() {
    return this.#now.outcome;
  }

  legalMoves() {
    return this.#now.moves.map(({ move }) => move);
  }

  /** The coordinates of a legal move in any notation. @param {Api.Move} move @returns {string} */
  #parse(move) {
    const text = typeof move === "string" ? move : move?.move;
    if (typeof text !== "string") throw new TypeError("a move is a string, or an answer with a move");
    const { lang, chess960 } = this.#options;
    const asked = { lang, chess960, position: this.fen(), text };
    return this.legalMoves().includes(text) ? text : core.ask("move", asked).value;
  }

  /** @param {Api.Move} move */
  push(move) {
    const played = this.#parse(move);
    this.#go([...this.#moves, played]);
    return played;
  }

  /** @param {Api.Move} move @param {string} [notation] */
  name(move, notation) {
    const found = this.#parse(move);
    const { moves } = notation ? show(this, { ...this.#options, notation }) : this.#now;
    return /** @type {{name: string}} */ (moves.find((legal) => legal.move === found)).name;
  }

  pop() {
    const last = this.#moves.at(-1);
    this.#go(this.#moves.slice(0, -1));
    return last;
  }

  pgn() {
    return core.ask("begin", { position: this.toString(), chess960: this.#options.chess960 }).value;
  }

  toString() {
    return [this.#start, "moves", ...this.#moves].join(" ");
  }
}

/** @type {typeof Api.show} */
export const show = about("show");
/** @type {typeof Api.threats} */
export const threats = about("threats");
/** @type {typeof Api.best} */
export const best = about("best", "{ depth: 6 }");
/** @type {typeof Api.mate} */
export const mate = about("mate", "{ within: 2 }");
/** @type {typeof Api.endgame} */
export const endgame = about("endgame");

/** @type {typeof Api.route} */
export function route(from, to, options = {}) {
  const given = checked(options, 'route(from, to, { board: "chess" })');
  const found = answer("route", { ...course(from, given), to: named(to) });
  if ("count" in found) found.count = BigInt(found.count);
  return found;
}

/** @type {typeof Api.reach} */
export const reach = (from, options = {}) =>
  answer("reach", course(from, checked(options, 'reach(from, { board: "chess" })')));

/** @type {typeof Api.solve} */
export function solve(problem, input, options = {}) {
  return reply("solve", { ...checked(options, "solve(problem, input, { explain: true })"), problem }, input).text;
}

/**
 * @param {string} question
 * @param {string} example
 * @returns {(file: Api.Input | Api.Game, options?: Api.FileOptions) => any}
 */
const ofGames =
  (question, example) =>
  (file, options = {}) => {
    const input = file instanceof Game ? file.pgn() : /** @type {Api.Input} */ (file);
    /** @type {import("../types/core.js").Reply<[object, string, string[]][]>} */
    const { value, ...extras } = reply(question, checked(options, example), input);
    return having(
      value.map(([game, pgn, errors]) => having(game, { pgn, errors })),
      extras,
    );
  };

/** @type {typeof Api.readGames} */
export const readGames = ofGames("read", 'readGames(file, { encoding: "gbk" })');
/** @type {typeof Api.review} */
export const review = ofGames("review", "review(file, { nodes: 2000 })");

/** @param {string} question @returns {(options?: Api.ShuffleOptions & {count?: number}) => any} */
const ofDecks =
  (question) =>
  (options = {}) => {
    const given = checked(options, `${question}({ seed: "example" })`);
    /** @type {import("../types/core.js").Reply<object[]>} */
    const { value, ...extras } = reply(question, given);
    // The core tells a seed that it drew only in its last notice.
    const seed = given.seed ?? (given.secret ? null : extras.notices.at(-1)?.match(/[0-9a-f]{64}/)?.[0]);
    const decks = given.count == null ? value[0] : value.map((deck) => having(deck, { seed }));
    return having(decks, { ...extras, seed });
  };

/** @type {typeof Api.shuffle} */
export const shuffle = ofDecks("shuffle");
/** @type {typeof Api.deal} */
export const deal = ofDecks("deal");

/** @type {typeof Api.commit} */
export function commit(terms, options = {}) {
  const { value, ...extras } = reply("commit", { ...checked(options, 'commit(terms, { lang: "en" })'), terms });
  return having(value[0], { ...extras, secret: value[1] });
}

/** @type {typeof Api.verify} */
export function verify(secret, commitment, given = {}) {
  const { decks, ...options } = checked(given, "verify(secret, commitment, { decks })");
  return answer("verify", { ...options, secret, commitment }, decks);
}

/** @type {typeof Api.audit} */
export function audit(decks, options = {}) {
  const lines = Array.isArray(decks) ? decks.map((deck) => JSON.stringify(deck)).join("\n") : decks;
  return answer("audit", checked(options, "audit(decks, { seen: true })"), lines);
}
