import copy
import io
import pickle
import random
from pathlib import Path

import pytest

import parlour
from parlour import Game, Move, Position


def leaves(game, depth):
    count = depth == 0
    for move in game.legal_moves if depth else []:
        game.push(move)
        count += leaves(game, depth - 1)
        game.pop()
    return count


def test_xiangqi_has_its_published_move_counts():
    assert [leaves(Game("xiangqi"), depth) for depth in (1, 2, 3)] == [44, 1920, 79666]


@pytest.mark.parametrize(
    "text, error",
    [
        ("hello", parlour.InvalidMoveError),
        ("Ke3", parlour.IllegalMoveError),
        ("Nd2", parlour.AmbiguousMoveError),
    ],
)
def test_a_bad_move_says_what_the_command_says_and_changes_nothing(command, text, error):
    game = Game(moves="d4 d5 Nf3 Nf6")
    before = game.copy()
    with pytest.raises(error) as raised:
        game.push(text)
    assert str(raised.value) in command("show", game.fen(), "--moves", text).stderr
    assert game == before and not game.is_legal(text)


def test_a_game_keeps_its_language_and_hands_it_on():
    game = Game("xiangqi", lang="zh")
    heirs = [game.copy(), copy.deepcopy(game), Game(game), game.position, game.start]
    for board in [game, *heirs, game.after("a0a1").after("a9a8"), Position("xiangqi", lang="zh")]:
        for use in [board.parse, board.name, board.captured, board.after]:
            with pytest.raises(parlour.IllegalMoveError, match="马腿"):
                use("b0d1")
    with pytest.raises(parlour.IllegalMoveError, match="马腿"):
        game.push("b0d1")
    with pytest.raises(parlour.IllegalMoveError, match="leg"):
        Game(game, lang="en").push("b0d1")
    with pytest.raises(parlour.InputError) as raised:
        game.piece_at("z9")
    assert not str(raised.value).isascii()
    plain = Game("xiangqi")
    parlour.set_language("zh")
    with pytest.raises(parlour.IllegalMoveError, match="马腿"):
        plain.push("b0d1")


def test_a_move_of_another_position_or_game_is_checked():
    for move in [*Game(moves="e4").legal_moves, *Game("xiangqi").legal_moves]:
        game = Game()
        if move in game.legal_moves:
            assert game.push(move) == move
        else:
            with pytest.raises(parlour.MoveError):
                game.push(move)


def test_the_same_squares_may_be_another_kind_of_move():
    rook = Game("k7/8/8/8/8/8/8/1K2R3 w - - 0 1").parse("Rg1")
    game = Game("k7/8/8/8/8/8/8/4K2R w K - 0 1")
    game.push(rook)
    assert game.piece_at("f1") == ("white", "rook", "R")


def test_a_move_is_a_value():
    move = Game("k7/4P3/8/8/8/8/8/K7 w").parse("e8=N")
    assert (move.from_square, move.to_square, move.promotion) == ("e7", "e8", "knight")
    assert {move, Move("e7e8n"), "e7e8n"} == {move} and move != 3
    with pytest.raises(parlour.InvalidMoveError):
        Move("Nf3")


def test_a_position_is_a_value_and_a_game_is_not():
    game = Game(moves="Nf3 Nf6 Nc3")
    seen = {game.position}
    assert Position(moves="Nc3 Nf6 Nf3") in seen
    game.push("Nc6")
    assert game.position not in seen and seen.pop().after("Nc6") == game.position
    assert Position() != Position("xiangqi") and Position() != Game()
    with pytest.raises(TypeError):
        hash(game)


@pytest.mark.parametrize("again", [lambda it: pickle.loads(pickle.dumps(it)), copy.deepcopy])
def test_pickles_and_copies_are_equal(random_game, again):
    shuffled = Game(chess960=True, moves="g3 g6 Bg2 Bg7 Nf3 Nf6 O-O")
    for game in [random_game(1, 80), random_game(2, 80, "xiangqi"), shuffled]:
        for value in [game, game.position, game.moves[-1]]:
            assert again(value) == value and type(again(value)) is type(value)
    assert again(shuffled).pop() == "e1h1"
    assert again(Game("xiangqi", notation="chinese")).name("h2e2") == "炮二平五"


def test_a_later_pickle_is_refused():
    restore, (version, *rest) = Game().__reduce__()
    with pytest.raises(parlour.InputError, match="upgrade"):
        restore(version + 1, *rest)


def test_history_counts():
    game = Game(moves="Nf3 Nf6 Ng1 Ng8 " * 2)
    assert game.repetitions == 3 and game.outcome.reason == "repetition"
    assert parlour.best(game, depth=1).outcome == game.outcome
    assert game.position.outcome is None and game.start == Position()
    with pytest.raises(IndexError):
        Game().pop()


def test_a_position_may_come_from_a_file_but_a_string_opens_none():
    path = Path("samples/chess.pgn")
    (record,) = parlour.read_games(path)
    for source in [path, path.read_bytes(), io.StringIO(path.read_text()), record]:
        assert Game(source, at=3).moves == record.moves[:4]
    with pytest.raises(parlour.PositionError):
        Game(str(path))


def test_a_stale_field_warns_at_the_callers_line():
    with pytest.warns(parlour.ParlourWarning, match="castling") as heard:
        parlour.threats("k7/8/8/8/8/8/8/K7 w KQ - 0 1")
    assert heard[0].filename == __file__


def test_damaged_text_only_ever_raises_an_input_error(recwarn):
    chance = random.Random(3)
    for _ in range(1500):
        game = Game(chance.choice(["chess", "xiangqi"]))
        for text, use in [(game.fen(), Game), (game.name(game.legal_moves[0]), game.push)]:
            letters = list(text)
            letters[chance.randrange(len(letters))] = chance.choice("Kk09/ -炮\0é+=")
            try:
                assert use("".join(letters))
            except parlour.InputError as error:
                assert str(error)
