import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import * as parlour from "parlour";

const { Game, ParlourError } = parlour;
const root = fileURLToPath(new URL("../../..", import.meta.url));
const sample = (name) => readFileSync(join(root, "samples", name));
const cache = mkdtempSync(join(tmpdir(), "parlour-"));
after(() => rmSync(cache, { recursive: true }));

function command(...args) {
  const program = join(process.env.PARLOUR_BIN ?? join(root, "target/debug"), "parlour");
  const env = { ...process.env, PARLOUR_CACHE: cache };
  return execFileSync(program, [...args, "--lang", "en"], { cwd: root, env, encoding: "utf8", stdio: "pipe" });
}
const lines = (...args) =>
  command(...args, "--json")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";
const ROOK_ENDING = "8/8/8/4k3/8/8/8/R3K3 w";

test("searches give the command's answers at the same node limit", () => {
  for (const position of ["chess", KIWIPETE, ROOK_ENDING, "xiangqi", "xiangqi moves h2e2 h9g7 h0g2 i9h9"]) {
    assert.deepEqual(
      [parlour.best(position, { nodes: 100_000, lines: 2 })],
      lines("best", position, "--nodes", "100000", "--lines", "2"),
    );
  }
  for (const file of ["chess.pgn", "xiangqi.pgn"]) {
    assert.deepEqual(
      parlour.review(sample(file), { nodes: 500 }),
      lines("review", `samples/${file}`, "--nodes", "500"),
    );
  }
});

test("the other answers are the command's", () => {
  const problem = "kbK5/pp6/1P6/8/8/8/8/R7 w";
  assert.deepEqual([parlour.threats(KIWIPETE)], lines("threats", KIWIPETE));
  assert.deepEqual([parlour.mate(problem, { within: 3 })], lines("mate", problem, "--in", "3"));
  assert.deepEqual([parlour.endgame(ROOK_ENDING)], lines("endgame", ROOK_ENDING));
  assert.deepEqual([parlour.route("a0", [8, 9], { block: ["b0"] })], lines("route", "a0", "8,9", "--block", "b0"));
  assert.deepEqual(
    [parlour.reach([0, 0], { board: "infinite", within: 5 })],
    lines("reach", "0,0", "--board", "infinite", "--within", "5"),
  );
  assert.deepEqual(parlour.readGames(sample("xiangqi.pgn")), lines("convert", "samples/xiangqi.pgn"));
  assert.deepEqual(
    parlour.shuffle({ seed: "种子", count: 2 }),
    lines("cards", "shuffle", "--seed", "种子", "--count", "2"),
  );
  assert.deepEqual(
    [parlour.deal({ seed: "a", players: 3, cards: 5 })],
    lines("cards", "deal", "--seed", "a", "--players", "3", "--cards", "5"),
  );
  for (const name of ["queen", "shuffle", "horse"]) {
    assert.equal(parlour.solve(name, `${sample(`${name}.txt`)}`), command("solve", name, `samples/${name}.txt`));
  }
});

test("a game takes moves in any notation, and takes them back", () => {
  const game = new Game();
  assert.deepEqual(
    ["f3", "e7e5", "g4", { move: "d8h4" }].map((move) => game.push(move)),
    ["f2f3", "e7e5", "g2g4", "d8h4"],
  );
  assert.deepEqual(
    [game.outcome(), game.legalMoves(), game.inCheck()],
    [{ winner: "black", reason: "checkmate" }, [], true],
  );
  assert.match(game.pgn(), /2\. g4 Qh4# 0-1/);
  assert.equal(game.pop(), "d8h4");
  assert.equal(game.name("d8h4"), "Qh4#");
  assert.equal(parlour.best(game, { depth: 2 }).name, "Qh4#");
  assert.throws(() => game.push("Ke6"), ParlourError);
  assert.equal(game.moves.length, 3);

  const xiangqi = new Game("xiangqi moves h2e2", { lang: "zh-CN" });
  assert.throws(() => xiangqi.push("b9d8"), /马腿/);
  assert.deepEqual([xiangqi.push("马8进7"), xiangqi.turn], ["h9g7", "red"]);
  assert.deepEqual([xiangqi.pop(), xiangqi.pop(), xiangqi.pop()], ["h9g7", "h2e2", undefined]);

  const shuffled = new Game("4k3/8/8/8/8/8/8/RK6 w Q", { chess960: true });
  shuffled.push("O-O-O");
  assert.match(parlour.show(shuffled).fen, /2KR4 b/);
});

test("large integers are exact", () => {
  const far = parlour.route([0, 0], [10n ** 18n - 1n, 0], { board: "infinite", piece: "king" });
  assert.equal(far.moves, 10n ** 18n - 1n);
  assert.equal(parlour.shuffle({ seed: "a", number: 2n ** 64n - 1n }).number, 2n ** 64n - 1n);
  const { count } = parlour.route([1, 1], [61, 61], { board: "61x61", piece: "wazir", count: true });
  assert.equal(count, 96614908840363322603893139521372656n);
  assert.deepEqual(parlour.readGames('[Event "$bigint"]\n\n1. e4 *')[0].tags, { Event: "$bigint" });
});

test("a commitment binds the decks, and an audit names a wrong shuffle", () => {
  const made = parlour.commit("Friday");
  const { secret, commitment } = made;
  assert.doesNotMatch(JSON.stringify(made), new RegExp(JSON.parse(secret).secret));
  const decks = parlour.shuffle({ secret, contributions: ["Ann"] }).cards.join(" ");
  assert.equal(parlour.verify(secret, commitment, { contributions: ["Ann"], decks }).verified, true);
  assert.equal(parlour.verify(JSON.parse(secret).secret, commitment, { terms: "Friday" }).verified, true);
  assert.equal(parlour.verify(secret, commitment, { contributions: ["Bo"], decks }).verified, false);
  const hand = parlour.deal({ secret, players: 3, cards: 5 }).hands[1].join(" ");
  const held = (seat) => parlour.verify(secret, commitment, { decks: hand, players: 3, seat }).verified;
  assert.deepEqual([1, 2, 3].map(held), [false, true, false]);
  const cycles = parlour.shuffle({ seed: "a", method: "sattolo", count: 400 }).map(({ cards }) => cards);
  assert.match(parlour.audit(cycles).suspect, /sattolo/i);
  const tops = cycles.map((cards) => cards.slice(0, 20));
  assert.equal(parlour.audit(tops, { seen: true }).seen, 20);
});

test("bad input is refused, and leaves the package sound", () => {
  assert.throws(() => parlour.best("chess", { node: 5 }), { name: "TypeError", message: /no option "node"/ });
  assert.throws(() => parlour.best("chess", { depth: -1 }), TypeError);
  assert.throws(() => parlour.best("chess", { time: -1 }), TypeError);
  assert.throws(() => parlour.readGames(7), TypeError);
  assert.throws(() => new Game("8/8/8/8/8/8/8/8 w"), ParlourError);
  assert.throws(() => parlour.solve("hors", ""), /horse/);
  assert.throws(() => parlour.best("chess", { nodes: 10n ** 15n, onProgress: () => assert.fail("enough") }), /enough/);
  const [damaged] = parlour.readGames(sample("damaged.pgn"));
  assert.match(damaged.errors[0], /Bb6/);
  const nested = [];
  parlour.best("chess", { depth: 2, onProgress: () => nested.push(new Game().legalMoves().length) });
  assert.deepEqual([...new Set(nested)], [20]);
});

test("a limit that the command refuses is refused", () => {
  const refuses = (ask, message) => assert.throws(ask, { name: "ParlourError", message });
  refuses(() => parlour.best("chess", { depth: 101, nodes: 1 }), /depth: 101 is not from 1 to 100/);
  for (const name of ["depth", "nodes", "time", "lines", "hash"]) {
    refuses(() => parlour.best("chess", { [name]: 0 }), new RegExp(name));
  }
  refuses(() => parlour.mate("chess", { within: 101, time: 1 }), /1 to 100/);
  refuses(() => parlour.mate("chess", { time: 0 }), /time/);
  refuses(() => parlour.review("1. e4", { nodes: 0 }), /nodes/);
  refuses(() => parlour.review("1. e4", { time: 0 }), /time/);
  refuses(() => parlour.review("1. e4", { nodes: 1, time: 1 }), /not both/);
  assert.throws(() => parlour.shuffle({ packs: 0, jokers: 2 }), /packs/);
});

test("options that are no object are refused, with the right form", () => {
  for (const [ask, message] of [
    [() => parlour.mate("chess", 2), /mate\(position, { within: 2 }\)/],
    [() => parlour.shuffle("example"), /shuffle\({ seed: "example" }\)/],
    [() => parlour.deal("example"), /deal\({ seed/],
    [() => parlour.threats("chess", ["e4"]), /moves/],
    [() => parlour.route("a1", "h8", "chess"), /board/],
    [() => parlour.reach("a1", 3), /reach\(/],
    [() => parlour.solve("queen", "1 e1 e8", true), /explain/],
    [() => parlour.readGames("1. e4", "gbk"), /encoding/],
    [() => parlour.review("1. e4", 500), /nodes/],
    [() => parlour.commit("Friday", "zh"), /lang/],
    [() => parlour.verify("a", "b", sample("decks-swap.txt")), /decks/],
    [() => parlour.audit("0 1", true), /seen/],
    [() => new Game("chess", "e4"), /new Game\(/],
    [() => parlour.best("chess", { depth: NaN }), /depth: NaN/],
    [() => parlour.show("chess", { picture: 1 }), /picture: expected a boolean/],
    [() => new Game("chess", { notaton: "uci" }), /no option "notaton"/],
  ]) {
    assert.throws(ask, { name: "TypeError", message });
  }
});

test("a game names a move of any notation in any other", () => {
  const game = new Game("xiangqi", { moves: "炮二平五 H8+7" });
  assert.deepEqual(
    [game.name("h0g2", "chinese"), game.name("马二进三"), game.name({ move: "H2+3" }, "iccs")],
    ["马二进三", "H2+3", "h0g2"],
  );
  assert.throws(() => game.name("b0d1"), { name: "ParlourError", message: /leg/ });
  assert.throws(() => game.name("h0g2", "morse"), ParlourError);
  assert.equal(new Game("chess", { moves: "Nf3 Nf6 Ng1 Ng8 ".repeat(2) }).name("e2e4"), "e4");
  assert.equal(new Game("4k3/8/8/8/8/8/8/RK6 w Q", { chess960: true }).name("O-O-O", "uci"), "b1a1");
  assert.equal(parlour.show("xiangqi", { moves: "h2e2 h9g7" }).fen, game.fen());
});

test("an answer with large integers stringifies", () => {
  const again = (answer) => JSON.parse(JSON.stringify(answer));
  assert.deepEqual(
    [again(parlour.route("a1", "h8", { board: "chess", count: true }))],
    lines("route", "a1", "h8", "--board", "chess", "--count"),
  );
  const number = 2n ** 64n - 1n;
  for (const ask of [parlour.shuffle, parlour.deal]) {
    const decks = ask({ seed: "a", number, count: 1 });
    for (const answer of [decks, decks[0]]) assert.match(JSON.stringify(answer), /"number":"?18446744073709551615\b/);
  }
});

test("decks have their seed and their text", () => {
  for (const name of ["shuffle", "deal"]) {
    const drawn = parlour[name]({ lang: "zh-Hans", method: "swap" });
    assert.deepEqual(parlour[name]({ seed: drawn.seed, method: "swap" }), drawn);
    assert.equal(parlour[name]({ secret: parlour.commit("Friday").secret }).seed, null);
    const two = parlour[name]({ seed: "a", count: 2 });
    assert.deepEqual([two.seed, two[1].seed], ["a", "a"]);
    assert.equal(two.text, command("cards", name, "--seed", "a", "--count", "2"));
  }
});

test("a review takes a game, and a player", () => {
  const [fools] = parlour.review(new Game("chess", { moves: "f3 e5 g4 Qh4" }), { nodes: 2000 });
  assert.equal(fools.moves[2].verdict, "blunder");
  const games = '[White "Al"]\n\n1. e4 *\n\n[White "Bo"]\n\n1. d4 *';
  const theirs = parlour.review(games, { player: "bo", nodes: 100 });
  assert.deepEqual([theirs.length, theirs[0].tags.White], [1, "Bo"]);
  assert.throws(() => parlour.review(games, { player: "Cy" }), /no game has a player/);
});

test("the manual's examples print what they show", async (context) => {
  const manual =
    readFileSync(join(root, "docs/javascript.md"), "utf8") + readFileSync(join(root, "bindings/js/README.md"), "utf8");
  for (const [, code] of manual.matchAll(/```js\n(.*?)```/gs)) {
    const log = context.mock.method(console, "log", () => {});
    await import(
      `data:text/javascript,${encodeURIComponent(code.replace('"parlour"', `"${import.meta.resolve("parlour")}"`))}`
    );
    log.mock.restore();
    const shown = [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, text]) => text);
    assert.deepEqual(
      log.mock.calls.map((call) => call.arguments.join(" ")),
      shown,
    );
  }
});
