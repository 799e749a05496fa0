import pytest

from tests.formats.reading import moves, others, outline, read, says
from tictactoe.errors import TicTacToeError
from tictactoe.formats import game_text, psq, sgf

SGF = "(;GM[4]FF[4]CA[UTF-8]SZ[15]PB[Ann]RE[B+R]\n;B[hh];W[ig](;B[aa]C[a \\] b])(;B[bb]))"
PSQ = "Piskvorky 20x15, 11:11, 0\n1,1,0\n20,15\n3,2,55\nONE.zip\ntwo.exe\n-1\n-1,Standard1\n"
SIX = ";B[ao];W[ag];B[bo];W[cg];B[co];W[eg];B[eo];W[gg];B[fo];W[ig];B[do]"
FIVE = ";B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd];B[ae]"


@pytest.mark.parametrize(
    ("text", "game", "played", "notes"),
    [
        (SGF, "gomoku", "h8 i9 a15", []),
        (PSQ, "20x15k5-standard", "a15 t1 c14", []),
        ("Round 2\nPiskvorky 15x15\n1;1;0\n-1\n2,Renju", "renju", "a15", ["off the board"]),
        ("```psq\nPiskvorky 15x15\n1\t1\t0.5\n-1\n0\tRenju\n```", "renju", "a15", []),
        ("(;GM[1]B[hh]W[ig]B[aa])", "gomoku", "h8 i9 a15", []),
        ("Sent by Ann:\n(;GaMe[4];Black[hh];w[ig])", "gomoku", "h8 i9", []),
        ("(;GM[5]RU[Renju];B[hh])(;B[aa])", "renju", "h8", ["several games"]),
        ("(;GM[4];B[hh];W[];B[tt])", "gomoku", "h8", ["passes"]),
        ("(;GM[4]SZ[20];B[tt])", "20x20k5", "t1", []),
        ("(;GM[4];B[hh]LB[aa:A])", "gomoku", "h8", []),
        ("(;GM[4]AB[hh][aa]AW[ig];W[bb])", "gomoku", "h8 i9 a15 b14", ["as opening moves"]),
        ("(;GM[4]RU[Club];B[hh])", "gomoku", "h8", ['"Club", are not known']),
        (f"(;GM[4]{SIX};W[mm])", "gomoku-standard", None, []),
        (f"(;GM[1]SZ[19]KM[6.5]{FIVE})", "19x19k5", None, []),
        ("(;GM[1]KM[6.5]RU[Renju];B[hh])", "renju", "h8", []),
        pytest.param("(;C[]" * 5000 + ";B[hh]" + ")" * 5000, "gomoku", "h8", [], id="deep"),
    ],
)
def test_what_is_read_and_what_is_said(text, game, played, notes):
    reading = read(text)
    assert reading.record.variant.name == game
    assert played in (None, moves(reading.record))
    assert says(others(reading.notes), *notes)


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("gomoku", ["0", "Gomoku", "Free-style", "freestyle swap2", "无禁手"]),
        ("gomoku-standard", ["1", "Standard", "Swap2", "exactly five"]),
        ("renju", ["4", "renju", "RIF", "Soosyrv-8", "Taraguchi-10", "Yamaguchi", "连珠"]),
    ],
)
def test_a_files_own_rule_decides_the_game(game, rules):
    for rule in rules:
        match, notes, _ = read(f"(;GM[4]RU[{rule}];B[hh])", "renju")
        assert (match.variant.name, notes) == (game, ())


@pytest.mark.parametrize("text", ["(;GM[4];B[hh])", "Piskvorky 15x15\n8,8,0"])
def test_a_file_that_names_no_rule_is_free_style_unless_the_user_names_one(text):
    record, notes, _ = read(text)
    assert record.variant.name == "gomoku"
    assert says(notes, "names no game, and was read as gomoku.")
    record, notes, _ = read(text, "renju")
    assert (record.variant.name, notes) == ("renju", ())


def test_labels_shapes_and_unused_properties_survive_game_text():
    nodes = "KM[5.5]TM[300];B[hh]LB[aa:A b][bb:必]TR[cc]BM[2]TE[1];W[ig]CR[dd]MA[ee]SQ[ff]BL[12.5]"
    record = read(f"(;GM[4]RU[Renju]{nodes})").record
    written = sgf.write(read(game_text.write(record)).record).text
    assert written.replace("\n", "").endswith(f"{nodes})")


@pytest.mark.parametrize(
    ("nodes", "tree", "notes"),
    [
        (";C[first]B[hh];C[second];W[ig]N[name]", "h8{first\nsecond}(i9{name})", []),
        (";B[hh](;W[ig])(;C[or];W[ii])", "h8(i9 i7{or})", []),
        (";B[hh]C[soft\\\nbreak\r\nhard]", "h8{softbreak\nhard}", []),
        (";B[hh]C[Title\bText]", "h8{Title\nText}", []),
        ("(;B[hh];W[ig])(;B[hh];W[ii])", "h8(i9 i7)", []),
        (";B[hh](;W[ig])(;W[ii];B[hh];W[aa])", "h8(i9 i7)", ["move 3 (B[hh]): h8 is taken"]),
        (";B[hh](;W[ig])(;B[ig])", "h8(i9)", ["out of turn"]),
        (";B[hh](;W[ig])(;AE[hh];W[hh])", "h8(i9)", ["added or removed"]),
        ("(;AB[aa][cc];W[ig])(;AB[bb];W[ii])(;W[hh])", "i9", ["several games, 3 in all"]),
    ],
)
def test_the_tree(nodes, tree, notes):
    reading = read(f"(;GM[4]{nodes})")
    assert outline(reading.record) == tree
    assert says(others(reading.notes), *notes)


@pytest.mark.parametrize(
    ("stones", "top_row", "to_move"),
    [
        ("AB[aa][ca]", "x.x..", "o"),
        ("AB[aa]AW[ba]PL[B]", "xo...", "x"),
        ("AB[da:aa];AE[ba]AW[ca]PL[2]", "x.ox.", "o"),
        ("AW[aa];W[ee]", "o....", "o"),
        ("RU[Renju]AB[aa]AW[ba]", "xo...", "x"),
    ],
)
def test_set_up_stones(stones, top_row, to_move):
    start = read(f"(;GM[4]SZ[5]{stones})").record.start
    assert start.board == f"{top_row}{'/.....' * 4} {to_move}"


@pytest.mark.parametrize(
    ("result", "decision"),
    [
        ("B+R", ("x", "resignation")),
        ("W+Resign", ("o", "resignation")),
        ("B+Time", ("x", "time")),
        ("W+F", ("o", "forfeit")),
        ("W+1", ("o", "declared")),
        ("Draw", (None, "declared")),
        ("和棋", (None, "declared")),
        ("白胜", ("o", "declared")),
        ("黑超时负", ("o", "time")),
        ("黒勝ち", ("x", "declared")),
        ("Void", None),
    ],
)
def test_results(result, decision):
    match, notes, _ = read(f"(;GM[4]RE[{result}];B[hh])")
    assert (match.decision and match.decision[:2], others(notes)) == (decision, ())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("(;GM[1]SZ[19];B[dd])", "game of Go"),
        ("(;GM[1]SZ[15]KM[6.5];B[dd])", "game of Go"),
        (f"(;GM[1]SZ[19]{FIVE};W[ss])", "game of Go"),
        ("(;GM[3];B[dd])", "not five in a row"),
        ("(;GM[4]RU[8];B[dd])", '"Caro", which we do not play'),
        ("(;GM[4]RU[Pente];B[dd])", '"Pente", which we do not play'),
        ("(;GM[4]RU[Club];B[dd];B[ee])", '"Club", are not known.*out of turn'),
        ("(;GM[4];B[aa]\n;AW[cc])", "Line 2.*middle of the game"),
        ("(;GM[4]\nAB[aa:zz])", "Line 2.*off the board"),
        ("(;GM[4]AB[h8])", "not a point"),
        ("(;GM[4]AB[aa:ea]AW[ab:eb])", "Both sides"),
        ("(;GM[4];B[aa]\n\n;B[bb])", "Line 3, move 2.*out of turn"),
        ("(;GM[4];B[aa]\n;W[aa])", "Line 2, move 2.*taken"),
        ("(;GM[4];B[zz])", "off the board"),
        ("(;GM[4]SZ[99])", "3 to 20"),
        ("(;GM[4];B[aa]\n;W[b", "Line 2.*cut short"),
        ("Piskvorky 20x20\n1,1\n0,4", "Line 3, move 2.*off the board"),
        ("Piskvorky 20x20\n1,1\n2,x\n3,3", "Line 3, move 2"),
        ("Piskvorky 20x20\n1,1\noops\n3,3", "Line 4"),
        ("Piskvorky 15x15\n1,1\n-1\n1,Caro", '"Caro", which we do not play'),
    ],
)
def test_refusals(text, message):
    with pytest.raises(TicTacToeError, match=message):
        read(text)


def test_sgf_as_we_write_it():
    match = read('[Game "renju"] [X "Ann"] [Date "2026.1.2"] [Result "x"] h8 i9').record
    head = "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Renju]PB[Ann]DT[2026-01-02]RE[B+]"
    assert sgf.write(match) == (f"{head}\n;B[hh];W[ig])\n", ())


@pytest.mark.parametrize("write", [sgf.write, psq.write])
def test_the_names_of_a_psq_are_saved_again(write):
    match = read("Piskvorky 15x15\n8,8,0\nONE.zip\ntwo.exe\n-1\n0,Renju").record
    text, losses = write(match)
    assert (read(text).record.tag("Players"), losses) == ("ONE.zip, two.exe", ())


def test_psq_names_people_as_piskvork_does():
    match = read('[Game "renju"] [X "Ann"] [O "Computer (hard)"] h8 i9 1/2-1/2').record
    text, losses = psq.write(match)
    lines = ["8,8,0", "9,7,0", "homo-1", "pbrain-tictactoe", "-1", "0,Renju", ""]
    assert text.split("\r\n") == ["Piskvorky 15x15, 0:11, 0", *lines]
    assert says(losses, "names of people")


@pytest.mark.parametrize(("times", "unchosen"), [("0 0 7", 2), ("0 0 0", 0), ("5 0 7", 0)])
def test_moves_that_took_no_time_were_set_only_if_a_timed_one_follows(times, unchosen):
    lines = (f"{n},1,{time}" for n, time in enumerate(times.split(), start=1))
    record = read("\n".join(["Piskvorky 15x15", *lines])).record
    for text in (game_text.write(record), sgf.write(record).text):
        assert read(text).record.unchosen == record.unchosen == unchosen
