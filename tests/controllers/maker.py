"""A player at a table that has the pack of small cards beside it."""

from tests.support import (
    AtTable,
)

QUEENS = {"1": "Ks", "2": "x*3 Qh", "3": "x Qd"}


class Maker(AtTable):
    def do(self, action, **fields):
        answer = self.gesture(action, **fields)
        assert "refusal" not in answer, answer
        return answer.get("result")

    def put(self, name, text):
        return self.gesture("draft-cards", pile=self.number(name), text=text).get("refusal")

    def number(self, name):
        places = self.shown["_games"][self.view["variant"]]["layout"]["places"]
        return [place["name"] for place in places].index(name)

    def holds(self, name):
        return self.pack["piles"][self.number(name)]["contents"]

    @property
    def pack(self):
        return self.shown["_pack"]

    @property
    def said(self):
        return self.shown["_advice"]["text"]


def setting_up(variant="klondike-1", cards=QUEENS):
    table = Maker(variant=variant)
    table.do("edit")
    table.do("draft-clear")
    assert not any(table.put(*pile) for pile in cards.items())
    return table
