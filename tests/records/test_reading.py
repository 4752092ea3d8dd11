"""Records as people type them, and the faults that they make."""

import pickle
import re

import pytest

import solitaire_widget as sw
from tests.records.samples import LINE, PYSOL, SOLVITAIRE
from tests.records.trees import contents

HEAD = "Game: klondike-1\nDeal: 42\n"
CARD = r"\b[2-9ATJQK][cdhsCDHS]\b"
CLEAN = (
    f"Format: 1\nGame: klondike-1\nTitle: Café – nines\nDeal: 42 {LINE}\n\n"
    "Ac-f! {Up it goes… “now”}\n9c-Td (9s-Td? 8d-9s) d*3\n"
)
SET_UP = "Game: klondike-1\nFoundations: Ah\n1: x*2 Th | 9c 8d\n2: Td\nStock: ...\n\n9c-Td\n"


def with_cards(change):
    return lambda text: re.sub(CARD, lambda card: change(card[0]), text)


def with_symbols(symbols, selector=""):
    return with_cards(lambda card: card[0] + symbols["cdhs".index(card[1].lower())] + selector)


def between_cards(separator):
    return lambda text: re.sub(rf"({CARD}) (?={CARD}(?!-))", rf"\1{separator}", text)


def in_moves(dash):
    return lambda text: re.sub(rf"({CARD})-", rf"\1{dash}", text)


VARIATIONS = {
    "upper-case keys": lambda t: re.sub(r"(?m)^\w+:", lambda key: key[0].upper(), t),
    "lower-case keys": lambda t: re.sub(r"(?m)^\w+:", lambda key: key[0].lower(), t),
    "space before colon": lambda t: re.sub(r"(?m)^(\w+): ", r"\1 :", t),
    "upper-case cards": with_cards(str.upper),
    "lower-case cards": with_cards(str.lower),
    "10": with_cards(lambda card: card.replace("T", "10")),
    "suit symbols": with_symbols("♣♦♥♠"),
    "emoji suits": with_symbols("♣♦♥♠", "\ufe0f"),
    "hollow suits": with_symbols("♧♢♡♤"),
    "commas": between_cards(", "),
    "dashes between cards": between_cards(" – "),
    "en dashes": in_moves("–"),
    "spaced em dashes": in_moves(" — "),
    "non-breaking hyphens": in_moves("\u2011"),
    "ellipsis and times": lambda t: t.replace("...", "…").replace("*", " × "),
    "tabs": lambda t: t.replace(" ", "\t"),
    "non-breaking spaces": lambda t: t.replace(" ", "\xa0"),
    "blank lines": lambda t: "\n \n" + t.replace("\n", "\n\n"),
    "no blank line": lambda t: t.replace("\n\n", "\n"),
    "indented": lambda t: "  " + t.replace("\n", " \n  "),
    "title line": lambda t: "My best game (so far), with the 7s!\n=====\n" + t,
    "Markdown fence": lambda t: f"```text\n{t}\n```\n",
    "trailing commas": lambda t: t.replace("]", ",]"),
    "CRLF": lambda t: t.replace("\n", "\r\n"),
    "CR": lambda t: t.replace("\n", "\r"),
    "no last line end": str.rstrip,
    "BOM in text": lambda t: "\ufeff" + t,
    "UTF-8 BOM": lambda t: t.encode("utf-8-sig"),
    "UTF-16": lambda t: t.encode("utf-16"),
    "UTF-16 BE": lambda t: ("\ufeff" + t).encode("utf-16-be"),
    "UTF-16 without BOM": lambda t: t.encode("utf-16-le"),
    "Windows-1252": lambda t: t.encode("cp1252"),
}


@pytest.mark.parametrize("variation", VARIATIONS)
@pytest.mark.parametrize(
    "clean",
    [CLEAN, SET_UP, LINE, PYSOL, SOLVITAIRE],
    ids=["deal", "set-up", "line", "pysol", "json"],
)
def test_a_human_variation_gives_the_same_game(clean, variation):
    assert contents(sw.loads(VARIATIONS[variation](clean))) == contents(sw.loads(clean))


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        ("1. Ac-f, 2.d; 3... d", "Ac-f d*2"),
        ("Moves: Ac d", "Ac-f d"),
        ("Ac-f\n! {a}\n{b\n  c}", "Ac-f! {a b c}"),
        ("Ac-f {a} !?", "Ac-f!? {a}"),
        ("{a} @Start {b} d", "@Start {a b} d"),
        ("d*3? {a} @x", "d*2 d? @x {a}"),
        ("d*3 (Ac-f)", "d*2 d (Ac-f)"),
        ("d ({a} Ac-f {b})", "d (Ac-f {a b})"),
        ("Ac-f ({a} d*2)", "Ac-f (d d {a})"),
        ("d (Ac-f) {a} d", "d {a} (Ac-f) d"),
        ("d () ({a})", "d {a}"),
        ("d (Ac-f (9s-Td))", "d (Ac-f) (9s-Td)"),
        ("d {a} (d {b} Ac-f) d", "d {a b} d (Ac-f)"),
        ("d (d Ac-f d) Ac-f 9s-Td", "d Ac-f 9s-Td (d)"),
        ("d (Ac-f d) (Ac-f! 9s-Td)", "d (Ac-f! d (9s-Td))"),
        (r"d {C:\games \u12 \Uffffffff}", r"d {C:\\games \\u12 \\Uffffffff}"),
        ("{a\nFormat: 3}", "{a Format: 3}"),
    ],
)
def test_moves_as_typed(typed, saved):
    assert " ".join(sw.dumps(sw.loads(HEAD + typed)).split("\n\n")[1].split()) == saved


@pytest.mark.parametrize(
    ("cursor", "history"),
    [
        ("", "d d"),
        ("0", ""),
        ("1", "d"),
        ("1 Ac", "d Ac-f"),
        ("1 ac–F 1", "d Ac-f d"),
        ("@ACE", "d Ac-f"),
    ],
)
def test_the_cursor(cursor, history):
    game = sw.loads(f"{HEAD}Cursor: {cursor}\nd d (Ac-f @ace d)")
    assert " ".join(map(str, game.history)) == history


@pytest.mark.parametrize(
    "deal", ["#42", f"42 = {LINE}", f"42 ({LINE})", f"42\n{LINE}\nTitle: t", f"42: {LINE}"]
)
def test_a_number_beside_its_cards(deal):
    assert sw.loads(f"Game: Klondike, draw 3\nDeal: {deal}\nAc-f").deal.number == 42


def test_the_cards_overrule_a_wrong_number():
    with pytest.warns(UserWarning, match="Line 2: these cards are not those of deal 7") as caught:
        game = sw.loads(f"Game: klondike-1\nDeal: 7 {LINE}")
    assert (str(game.deal), game.deal.number, caught[0].filename) == (LINE, None, __file__)


def test_any_game_s_deal_can_be_pasted_into_a_header():
    deal = sw.loads(SET_UP).deal
    assert sw.loads(f"Game: klondike-1\nDeal: {deal}").deal == deal


@pytest.mark.parametrize(
    ("record", "line", "word", "reason"),
    [
        (HEAD + "\nAc-f\n{a\nb} 8d-Td", 6, "8d-Td", "A red 8 needs a black 9"),
        (HEAD + "d (\n9s-Jh)", 4, "9s-Jh", "needs a red 10"),
        (HEAD + "Title: t\n7z-8h d", 4, "7z-8h", "is not a move"),
        (HEAD + "Ac-f note: d", 3, "note:", "comments in { }"),
        (HEAD + "d\nTitle: t", 4, "Title:", "Headers go above the moves"),
        ("d d\n" + HEAD, 1, "d d", "below the headers"),
        ("{a}\n" + HEAD, 1, "{a}", "below the headers"),
        (HEAD + "d*25", 3, "d*25", "Nothing is left in the stock"),
        (HEAD + "d {a\nd {b}", 3, "{a\nd ", "not closed"),
        (HEAD + "d }", 3, "}", "No comment is open"),
        (HEAD + "d (Ac-f\nd", 3, "(", "not closed"),
        (HEAD + "d)", 3, ")", "No alternative is open"),
        (HEAD + "(d)", 3, "(", "after the move that it replaces"),
        (HEAD + "! d", 3, "!", "after the move that it judges"),
        (HEAD + "d!!!", 3, "!!!", "is not a mark"),
        (HEAD + "d! ?", 3, "?", "already marked !"),
        (HEAD + "d @a\nd @A", 4, "@A", "on line 3"),
        (HEAD + "d @a @b", 3, "@b", "already named a"),
        (HEAD + "d @ d", 3, "@", "follows the @"),
        (HEAD + "d @1st", 3, "@1st", "cannot name a moment"),
        (HEAD + "Cursor: 2\nd", 3, "Cursor: 2", "stops at move 1"),
        (HEAD + "Cursor: Ac-f\nd", 3, "Cursor: Ac-f", "has no Ac-f as move 1"),
        (HEAD + "Cursor: soon\nd", 3, "Cursor: soon", "a number of moves"),
        (HEAD + "DEAL: 7", 3, "Deal: 7", "already on line 2"),
        (HEAD + "1: Ks", 3, "1: Ks", "not both"),
        ("Game: spider\nDeal: 1", 1, "Game: spider", "no game called"),
        ("Game: beehive\nDeal: 0", 2, "Deal:", "Deal numbers run from 1"),
        (f"Game: beehive\nDeal: {LINE[3:]}", 2, "Deal:", "8d is missing"),
        ("\nFormat: 3\n<anything>", 2, "Format: 3", "newer format"),
        ("Format: one\n" + HEAD, 1, "Format: one", "whole number"),
        (SET_UP.replace("2: Td", "2: Td 9h"), 4, "2:", "form a run"),
        (SET_UP.replace("2: Td", "2: Ah"), 4, "2:", "Ah is doubled"),
        (SET_UP.replace("2: Td", "8: Td"), 4, "8:", "no such pile"),
        (PYSOL.replace("JH", "JX"), 5, "JX", "is not a card"),
        (SOLVITAIRE.replace("8D", "8X"), 4, "8X", "is not a card"),
        (LINE.replace("8d", "1d"), 1, "1d", "is not a card"),
        ("Dear all,\nhello", 1, "Dear all,", "not a record or a deal"),
    ],
)
def test_a_fault_names_its_line_word_and_reason(record, line, word, reason):
    with pytest.raises(sw.RecordError, match=re.escape(reason)) as caught:
        sw.loads(record)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.word) == (line, word)
    assert str(error).startswith(f"Line {line}, at {word!r}: ")


@pytest.mark.parametrize(
    ("record", "variant", "reason"),
    [
        (" \n", None, "is empty"),
        ("Deal: 1", None, "names no game"),
        ("Game: beehive", None, "has no deal"),
        (HEAD, "beehive", "is of klondike-1, but the variant given is beehive"),
        (LINE, "spider", "no game called"),
        (PYSOL, "beehive", "a Klondike layout"),
        (PYSOL.replace("8D\n", "8D "), None, "7 columns, and this has 6"),
        (SOLVITAIRE[:-9], None, "JSON is broken"),
        ('{"stock": []}', None, "tableau piles"),
        ('{"stock": [[]], "tableau piles": []}', None, "list of cards"),
        (b"\x89PNG\r\n\x1a\n\0\0", None, "not a plain text file"),
        (b"{\\rtf1 Game: beehive}", None, "not a plain text file"),
    ],
)
def test_what_is_not_a_game_is_refused(record, variant, reason):
    with pytest.raises(sw.RecordError, match=reason):
        sw.loads(record, variant=variant)


@pytest.mark.parametrize(
    "text",
    [
        LINE,
        LINE.replace(" ", "\n"),
        PYSOL,
        "Foundations: H-0 C-0 D-0 S-0\n" + PYSOL.replace(" 6S", "\n6S"),
        SOLVITAIRE,
        SOLVITAIRE.upper().replace("{", '{"foundation": [],').replace('"STOCK"', "“stock”"),
    ],
)
def test_imported_deals(text):
    assert sw.loads(text).variant == "klondike-1"
    game = sw.loads(text, variant="klondike-3")
    assert (game.variant, str(game.deal), game.tree.root.children) == ("klondike-3", LINE, [])
