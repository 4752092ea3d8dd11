"""What each Jack, Queen and King holds, drawn upright about x = 0 with the hand at y = 44."""

from .svg import BRONZE, GOLD, PAPER, RED, SHADE, SKIN, disc, group, line, placed, shape, use

_STEEL = "#89a"
_LEAF = "#486"

DEFINITIONS = [
    group(
        shape("M-1 41C8 42 10 52 10 62H-4z", GOLD),
        shape("M-4 38h6c6 0 6 12 0 12h-6q-4-6 0-12z", SKIN),
        line("M-6 42h6m-6 4h6", SHADE),
        id="hand",
    ),
    shape("M-1-20h2v82h-2z", BRONZE, id="staff"),
    shape("M-1-2h2v20q1-11 10-13 0 12-10 17v34h-2V30Q-9 26-9 15q7 2 8 11z", _LEAF, id="stem"),
]

HELD = {
    # A broadsword, a rapier, an axe and a sceptre.
    "Ks": shape("M0-36l4 8v60h-8v-60z", _STEEL)
    + shape("M0-36v68h-4v-60z", "#fff8")
    + shape("M-10 30q10 4 20 0v5L2 37v18h-4V37l-8-2z", GOLD),
    "Kh": shape("M0-32l3 7v57h-6v-57z", _STEEL) + shape("M-9 31H9v4H2v20h-4V35h-7z", GOLD),
    "Kd": use("staff") + shape("M-4-12h5q4 0 6-6 9 12 0 24-2-7-6-7h-5z", _STEEL),
    "Kc": use("staff") + placed("c", 0, -20, 0.38, fill=BRONZE) + shape(disc(0, -8, 4), GOLD),
    # A tulip, a rose, a lily and a daisy.
    "Qs": use("stem") + shape("M-7-15l4 4 3-6 3 6 4-4C11 5-11 5-7-15z", "#74a"),
    "Qh": use("stem")
    + shape("M-5-12c1-5 9-5 10 0 5 0 6 7 2 9C8 2 2 4 0 1c-2 3-8 1-7-4-4-2-3-9 2-9z", RED)
    + line("M0-6c4-1 0-6-3-2C-5-1 6 0 5-8", "#fcc"),
    "Qd": use("stem") + shape("M0 1Q-9-1-10-12q6 0 7 5-2-7 3-12 5 5 3 12 1-5 7-5Q9-1 0 1z", "#f82"),
    "Qc": use("stem")
    + shape(disc(-4, -9, 4) + disc(4, -9, 4) + disc(-4, -2, 4) + disc(4, -2, 4), PAPER)
    + shape(disc(0, -5.5, 3), GOLD),
    # A spear, two staves of office and a pennant.
    "Js": use("staff") + shape("M0-37Q2-25 6-19L1-12l6 4H-7l6-4-5-7q4-6 6-18z", _STEEL),
    "Jh": use("staff") + placed("h", 0, -22, 0.34, fill=RED),
    "Jd": use("staff") + placed("d", 0, -23, 0.4, fill=RED),
    "Jc": use("staff") + shape("M1-20h11L8-11l4 9H1z", RED) + shape(disc(0, -22, 3), GOLD),
}
