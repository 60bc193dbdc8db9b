"""Each answer is the command's, and behaves as a Python value."""

import html
import json
import pickle
import shlex
from datetime import timedelta
from pathlib import Path
from typing import get_type_hints
from xml.etree import ElementTree

import pytest

import parlour

MATE = "r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq - 0 1"
QUESTIONS = {
    "threats 'Kb4 qb8 Rh4 nf5'": lambda **more: parlour.threats("Kb4 qb8 Rh4 nf5", **more),
    "threats --moves 'e4 e5 Nf3 d6 Bb5 Nc6' --all --flip": lambda **more: parlour.threats(
        parlour.Game(moves="e4 e5 Nf3 d6 Bb5 Nc6"), all=True, flip=True, **more
    ),
    "best xiangqi --depth 4 --lines 2": lambda **more: parlour.best(
        "xiangqi", depth=4, lines=2, **more
    ),
    f"mate '{MATE}' --in 3": lambda **more: parlour.mate(MATE, 3, **more),
    f"mate '{MATE}' --checks --time 60s": lambda **more: parlour.mate(
        MATE, checks=True, time=timedelta(minutes=1), **more
    ),
    "endgame 'Ke1 Ra1 ke8'": lambda **more: parlour.endgame("Ke1 Ra1 ke8", **more),
    "route a1 h8 --board chess --block b3 --count": lambda **more: parlour.route(
        "a1", (8, 8), board="chess", block=["b3"], count=True, **more
    ),
    "route b0 e9 --position xiangqi": lambda **more: parlour.route(
        "b0", "e9", position=parlour.Game("xiangqi"), **more
    ),
    "reach 0,0 --map samples/maze.txt --block 2,1": lambda **more: parlour.reach(
        (0, 0), map="samples/maze.txt", blocks=b"x,y\n2,1\n", **more
    ),
    "review samples/xiangqi.pgn --nodes 200": lambda **more: next(
        parlour.review("samples/xiangqi.pgn", nodes=200, **more)
    ),
    "report samples/chess.pgn samples/xiangqi.pgn --player 'Mikhail Chigorin' --nodes 200": (
        lambda **more: parlour.report(
            ["samples/chess.pgn", "samples/xiangqi.pgn"], "Mikhail Chigorin", nodes=200, **more
        )
    ),
    "cards shuffle --seed a --number 3 --jokers 2": lambda **more: parlour.shuffle(
        "a", number=3, jokers=2, **more
    ),
    "cards deal --seed 7 --players 3 --cards 5 --sort": lambda **more: parlour.deal(
        7, players=3, cards=5, sort=True, **more
    ),
    "cards audit samples/decks-swap.txt": lambda **more: parlour.audit(
        "samples/decks-swap.txt", **more
    ),
}


@pytest.mark.parametrize("line", QUESTIONS)
@pytest.mark.parametrize("lang", ["en", "zh-Hant"])
def test_the_fields_text_and_picture_are_the_commands(command, tmp_path, line, lang):
    answer, words = QUESTIONS[line](lang=lang), [*shlex.split(line), "--lang", lang]
    fields = json.loads(command(*words, "--json").stdout)
    assert answer.to_dict() == fields
    for name, value in fields.items():
        expected = int(value) if name == "count" else value
        assert json.loads(json.dumps(getattr(answer, name))) == expected
    assert str(answer) and str(answer) in command(*words).stdout
    if answer.svg():
        command(*words, "--svg", tmp_path / "picture.svg")
        assert answer.svg() == (tmp_path / "picture.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize("line", QUESTIONS)
def test_an_answer_has_what_its_class_declares_and_survives_a_pickle(line):
    answer = QUESTIONS[line]()
    again = pickle.loads(pickle.dumps(answer))
    for name in get_type_hints(type(answer)):
        assert getattr(again, name) == getattr(answer, name)
    assert (again, str(again), again._repr_html_()) == (answer, str(answer), answer._repr_html_())
    assert repr(answer).startswith(type(answer).__name__)


def test_objects_within_answers_are_typed_dictionaries():
    score = parlour.best(MATE, depth=8).score
    assert isinstance(score, parlour.Score) and score == {"mate": 3}
    assert (score.mate, score.cp) == (3, None)
    with pytest.raises(AttributeError, match="only mate"):
        _ = score.pawns


@pytest.mark.parametrize("problem", ["queen", "shuffle", "horse"])
def test_the_problems_are_solved_as_by_the_command(command, problem):
    path = Path(f"samples/{problem}.txt")
    expected = command("solve", problem, path).stdout
    assert parlour.solve(problem, path.read_text()) == parlour.solve(problem, path) == expected
    explained = command("solve", problem, path, "--explain", "--case", "1").stdout
    assert parlour.solve(problem, path, explain=True, case=1) == explained


def test_a_review_writes_the_commands_pgn_and_page(command):
    (review,) = parlour.review("samples/chess.pgn", nodes=200)
    words = ["review", "samples/chess.pgn", "--nodes", "200"]
    assert review.pgn() == command(*words, "--pgn", "-").stdout
    assert review.html() == command(*words, "--html", "-").stdout


def test_puzzles_are_the_commands_and_damage_is_told(command, tmp_path):
    path = tmp_path / "mate.pgn"
    path.write_text("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qf3 Ke9")
    with pytest.warns(parlour.ParlourWarning, match="Ke9"):
        found = list(parlour.puzzles(path, nodes=200))
    assert ["h5f7"] in [puzzle.line for puzzle in found]
    words = ["puzzles", path, "--nodes", "200"]
    printed = command(*words, "--json").stdout.splitlines()
    assert [puzzle.to_dict() for puzzle in found] == list(map(json.loads, printed))
    assert "".join(puzzle.pgn() for puzzle in found) == command(*words, "--pgn", "-").stdout
    assert found[0].task in pickle.loads(pickle.dumps(found[0])).html()


def test_a_file_without_games_costs_no_other():
    files = [b"", b'[White "Al"]\n\n1. f3 e5 2. g4 Qh4# 0-1', b""]
    for count in [
        lambda: len(list(parlour.review(files, nodes=2000))),
        lambda: len(list(parlour.puzzles(files, nodes=2000))),
        lambda: parlour.report(files, "Al", nodes=2000).games,
    ]:
        with pytest.warns(parlour.ParlourWarning, match="no game"):
            assert count() == 1
    with pytest.raises(parlour.InputError, match="no game"):
        list(parlour.review(b""))


def test_users_text_stays_text_in_a_notebook():
    (review,) = parlour.review(b'[White "\\"></iframe><b>"]\n1. e4', nodes=10)
    assert review.tags["White"] == '"></iframe><b>'
    assert review._repr_html_().count("<") == 2
    assert "</iframe><b>" not in html.unescape(review._repr_html_())
    for drawn in [parlour.Game(), parlour.Position("xiangqi")]:
        assert ElementTree.fromstring(drawn._repr_svg_()).tag.endswith("svg")


def test_the_language_can_be_set_once(command):
    parlour.set_language("zh_CN.UTF-8")
    with pytest.raises(parlour.IllegalMoveError) as raised:
        parlour.Game("xiangqi").push("b0d1")
    told = command("show", "xiangqi", "--moves", "b0d1", "--lang", "zh-Hans").stderr
    assert str(raised.value) in told and not str(raised.value).isascii()
    assert str(parlour.threats(lang="en")).isascii()


@pytest.mark.parametrize(
    "ask, error, words",
    [
        (lambda: parlour.best(depth=0), parlour.InputError, "depth: 0 is not from 1"),
        (lambda: parlour.best(depth=101, nodes=1), parlour.InputError, "from 1 to 100"),
        (lambda: parlour.best(depth=0, lang="zh"), parlour.InputError, "之间"),
        (lambda: parlour.best(depth=-1), parlour.InputError, "depth"),
        (lambda: parlour.best(threads=257), parlour.InputError, "from 1 to 256"),
        (lambda: parlour.best(lines=0), parlour.InputError, "lines: give more"),
        (lambda: parlour.mate(time=0), parlour.InputError, "time: give more"),
        (lambda: parlour.review(b"1. e4", nodes=0), parlour.InputError, "nodes: give more"),
        (lambda: parlour.puzzles(b"1. e4", threads=0), parlour.InputError, "from 1 to 256"),
        (lambda: parlour.best(nodes=10**50), parlour.InputError, "nodes"),
        (lambda: parlour.best(depth="3"), TypeError, "depth"),
        (lambda: parlour.best(time=float("nan")), parlour.InputError, "seconds"),
        (lambda: parlour.best(time=timedelta(seconds=-1)), parlour.InputError, "seconds"),
        (lambda: parlour.best(dpeth=3), TypeError, "dpeth"),
        (lambda: parlour.best(progress=True), TypeError, "function"),
        (lambda: parlour.best("8/8 w"), parlour.PositionError, "rank"),
        (lambda: parlour.best(moves=["e4", "e4"]), parlour.IllegalMoveError, "Black's move 1"),
        (lambda: parlour.Game(game="chss"), parlour.InputError, "chess"),
        (lambda: parlour.Game(fen="chess"), TypeError, "fen"),
        (lambda: parlour.route("a1", "z9", board="chess"), parlour.InputError, "z9"),
        (lambda: parlour.route(1, 2), TypeError, "pair"),
        (lambda: parlour.reach("a1", board="chess", map=[".."]), parlour.InputError, "only one"),
        (lambda: parlour.shuffle(size=5, packs=2), parlour.InputError, "leave out"),
        (lambda: parlour.shuffle(count=-1), parlour.InputError, "count"),
        (lambda: parlour.deal(cards=14), parlour.InputError, "cannot give"),
        (lambda: parlour.report("samples/chess.pgn", "Chigorin"), parlour.InputError, "Mikhail"),
        (lambda: parlour.review([]), parlour.InputError, "no file"),
        (lambda: parlour.solve("rook", ""), parlour.InputError, "queen"),
        (lambda: parlour.review(b"1. e4", nodes=1, time=1), parlour.InputError, "not both"),
    ],
)
def test_a_bad_call_says_why(ask, error, words):
    with pytest.raises(error, match=words):
        ask()
