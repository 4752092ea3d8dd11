"""A puzzle of each kind, for the tests of the widget, the course and the page."""

SEVENS = """Game: klondike-1
Foundations: Ah
1: 7c
2: x | 8h
3: x*2 | Qd
4: x*3 | 4s
5: x*4 | Jd
6: x*5 | 4c
7: x*5 2h | 7s
Stock: ...
"""
NINES = "Game: klondike-1\nDeal: 42\n"
PUZZLES = {
    "marked": f"""{SEVENS}Title: Two black sevens
Goal: marked
Theme: reveal
Level: easy
Hint 1: Look at what each seven covers.
Hint 2: One of them covers nothing.

{{Both [7c] and [7s] fit on [8h]. Which should go?}}
7s-8h! {{It turns a card in the deepest column. #reveal}}
  (7c-8h? {{A column is empty and no King is ready.}} d {{Only the stock is left.}} d)
2h-f
""",
    "reveal": f"{NINES}Title: Dig twice\nGoal: reveal 2 in 2\nTheme: reveal\n\nAc-f 9c-Td\n",
    "play": f"{NINES}Goal: play Ac-f\nTheme: aces-twos\n\nAc-f\n",
    "win": """Game: klondike-1
Foundations: Kc Kd Kh Js
1: Qs | Ks
Title: The last two
Goal: win

Ks-2 Qs-f Ks-f
""",
    "tap": f"""{NINES}Goal: tap stock
Theme: stock
Prompt: Which pile do you draw from?
If stock: Its cards wait face down.
""",
    "card": f"{NINES}Goal: tap Td\nTheme: rule-1\nPrompt: Which card takes a black nine?\n",
    "choose": """Game: klondike-3
Deal: 42
Title: Counting threes
Goal: choose 2
Theme: shift-threes
Level: medium
Prompt: The [Tc] is on top of the waste. How many cards does a draw turn?
Choice 1: One
Choice 2: Three
Choice 3: As many as I like
If 1: That is the other game.
If 2: And only the last can be played.

d*8 r d @start
""",
    "beehive": "Game: beehive\nDeal: 3\nGoal: marked\nTheme: garden-first\n\nQc-Qh!\n",
}


def write_puzzles(folder, *names):
    """As 1.sol, 2.sol and so on."""
    folder.mkdir(parents=True, exist_ok=True)
    for number, name in enumerate(names or PUZZLES, 1):
        (folder / f"{number}.sol").write_text(PUZZLES[name], encoding="utf-8")
    return folder


def write_course(folder):
    write_puzzles(folder / "puzzles" / "dig", "marked")
    write_puzzles(folder / "puzzles" / "more", "reveal", "tap")
    lessons = {"Start": [], "Dig": ["puzzles/dig"], "Dig more": ["puzzles/more"], "Lab": []}
    text = "".join(
        f'[[lesson]]\nfile = "{title}.ipynb"\ntitle = "{title}"\nminutes = 10\npuzzles = {paths}\n'
        for title, paths in lessons.items()
    )
    (folder / "course.toml").write_text(f'games = "games"\n{text}', encoding="utf-8")
    return folder
