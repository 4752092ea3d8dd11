"""Moving cards in real JupyterLab."""

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser.lab import kernel_eval
from tests.browser.player import before_finish, winning_line
from tests.support import eager_game, klondike


def with_run():
    """Column 2 ends in 8h 7s, which fit column 3. The Ace of clubs ends column 5."""
    return klondike("7s", "Kd 8h", "9c", "9d", "Ac", "Qs", "Js", stock="5d 5h", moves="7s-8h")


@pytest.mark.parametrize(
    ("variant", "by"), [("klondike-1", "keys"), ("klondike-3", "drag"), ("beehive", "click")]
)
def test_a_whole_game_is_won(player, variant, by):
    deal, moves = winning_line(variant)
    player.page.emulate_media(reduced_motion="no-preference" if by == "click" else "reduce")
    player.sit(sw.Game(variant, deal))
    player.board.focus()
    for move in moves:
        player.play(move, by, wait=by != "keys")  # a fast typist runs ahead of Python
    player.wait_for_moves(len(moves))
    expect(player.root.get_by_text("You won!")).to_be_visible()
    assert player.history() == " ".join(map(str, moves))


def test_a_run_follows_the_pointer_and_only_the_drop_goes_to_python(player, wire):
    player.sit(with_run())
    homes = {card: player.card(card).bounding_box() for card in ("8h", "7s")}
    (x, y), sent = player.grip("8h"), wire.comm_messages_sent
    player.carry("8h", (x + 300, y + 200), steps=10)
    for card, home in homes.items():
        box = player.card(card).bounding_box()
        assert (box["x"] - home["x"], box["y"] - home["y"]) == pytest.approx((300, 200), abs=1)
    expect(player.root.locator(".sw-target")).to_have_attribute("data-pile", "3")
    expect(player.pile("3").locator(".sw-ring")).to_have_css("opacity", "1")
    x, y = player.landing("3")
    player.page.mouse.move(x + homes["8h"]["width"] * 0.75, y + 30)  # nearer to column 4
    assert wire.comm_messages_sent == sent
    player.page.mouse.up()
    expect(player.pile("3").locator("[data-card]")).to_have_count(3)
    expect(player.root.locator(".sw-target")).to_have_count(0)
    assert wire.comm_messages_sent == sent + 1


@pytest.mark.parametrize("width", [360, 540, None])
def test_a_refused_card_slides_home_and_the_reason_covers_and_moves_nothing(player, width):
    player.set_width(width)
    player.sit(with_run())
    home = player.card("8h").bounding_box()
    player.drag("8h", "4")
    expect(player.notice).to_have_text("A red 8 needs a black 9; that is the 9 of diamonds.")
    player.wait_until_still()
    assert player.card("8h").bounding_box() == home
    player.page.mouse.dblclick(*player.grip("Js"))
    expect(player.notice).to_contain_text("nowhere to go")
    notice = player.notice.bounding_box()
    assert notice["y"] + notice["height"] <= player.board.bounding_box()["y"]
    assert player.card("8h").bounding_box() == home


def test_a_double_click_sends_a_card_even_with_another_in_hand(player):
    player.sit(with_run())
    player.page.mouse.dblclick(*player.grip("8h"))
    expect(player.pile("3").locator("[data-card='8h']")).to_be_visible()
    player.page.mouse.click(*player.grip("Js"))
    player.page.mouse.dblclick(*player.grip("Ac"))
    expect(player.pile("f-c").locator("[data-card='Ac']")).to_be_visible()


def test_a_finger_taps_and_drags(player):
    player.sit(with_run())
    player.page.touchscreen.tap(*player.grip("Ac"))
    player.wait_for_moves(2)
    player.touch_drag("8h", "3")
    player.wait_for_moves(3)
    assert player.history() == "7s-8h Ac-f 8h-9c"


def test_a_double_tap_sends_one_card_and_not_the_one_under_it(player):
    player.sit(klondike(stock="Ad Ah", moves="d d"))
    x, y = player.grip("Ah")
    session = player.page.context.new_cdp_session(player.page)
    start = player.page.evaluate("Date.now() / 1000")
    for step, points in enumerate([[{"x": x, "y": y}], []] * 2):
        event = {"type": "touchStart" if points else "touchEnd", "touchPoints": points}
        session.send("Input.dispatchTouchEvent", {**event, "timestamp": start + step * 0.05})
    player.page.keyboard.press("d")
    expect(player.pile("stock").locator(".sw-count")).to_have_text("21")
    assert player.history() == "d d Ah-f d"


def test_no_rapid_click_on_the_stock_is_lost(player):
    player.sit(sw.Game("klondike-1", 1))
    player.page.mouse.click(*player.landing("stock"), click_count=40)
    player.wait_for_moves(40)
    assert player.history().split() == ["d"] * 24 + ["r"] + ["d"] * 15
    expect(player.root.locator("[data-figure=pass]")).to_have_text("2")
    expect(player.root.locator("[data-figure=time]")).not_to_have_text("0:00")


def test_finish_can_be_undone_in_mid_flight_and_is_celebrated(player):
    player.sit(before_finish("klondike-1"))
    boxes = "(cards) => cards.map((c) => JSON.stringify([c.id, c.getBoundingClientRect()])).sort()"
    before = player.board.locator(".sw-card").evaluate_all(boxes)
    player.button("Finish").click()
    expect(player.root).to_have_attribute("data-outcome", "won")
    assert player.animations() > 0
    player.page.keyboard.press("u")
    player.wait_for_moves(len(player.game.history))
    player.wait_until_still()
    assert player.board.locator(".sw-card").evaluate_all(boxes) == before
    player.page.keyboard.press("a")
    expect(player.root.locator(".sw-celebration .sw-card")).to_have_count(52)
    player.button("Play again").click()
    player.wait_for_moves(0)
    expect(player.root.locator(".sw-celebration")).to_have_count(0)


def test_auto_play_follows_a_move_and_is_undone_with_it(player):
    player.sit(with_run())
    player.choose("Options")
    choice = player.root.get_by_role("radiogroup", name="Auto-play")
    choice.get_by_role("radio", name="On").check()
    player.button("Close options").click()
    player.page.mouse.click(*player.landing("stock"))
    expect(player.pile("f-c").locator("[data-card]")).to_have_count(1)
    player.button("Undo").click()
    player.wait_for_moves(1)
    expect(player.pile("5").locator("[data-card='Ac']")).to_be_visible()


def test_reduced_motion_means_no_animation(player):
    player.page.emulate_media(reduced_motion="reduce")
    player.sit(before_finish("beehive"))
    player.page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.animated = 0;
        Element.prototype.animate = function (...all) {
            window.animated++;
            return animate.apply(this, all);
        };
    }""")
    player.button("Finish").click()
    expect(player.root.get_by_text("You won!")).to_be_visible()
    assert player.animations() == 0
    player.button("Play again").click()
    player.wait_for_moves(0)
    player.sit(with_run()).drag("8h", "4")
    expect(player.notice).to_contain_text("needs a black 9")
    assert player.page.evaluate("animated") == 0


def test_a_double_click_on_a_button_acts_once(player):
    player.sit(before_finish("beehive"))
    player.button("Finish").dblclick(delay=60)
    expect(player.button("Play again")).to_be_visible()
    expect(player.notice).to_contain_text("You won")

    player.sit(sw.Game("klondike-3", 3))
    kernel_eval(player.page, code="table.coach = True")
    player.board.press("d")
    player.button("Take it back").dblclick(delay=60)
    expect(player.notice).to_contain_text("Instead, ")
    kernel_eval(player.page, code="table.coach = False")
    expect(player.notice).to_contain_text("Instead, ")

    for _ in range(3):
        player.board.press("d")
    player.wait_for_moves(3)
    player.button("Undo").dblclick()  # but two quick Undos are meant
    player.wait_for_moves(1)


def test_the_toolbar_chooses_games_and_deals(player):
    player.sit(sw.Game("klondike-1", 1))
    number, longest = player.root.get_by_label("Deal number"), "12345678901234567890"
    dealt = "[table.game.variant, str(table.game.deal.number)]"
    player.root.get_by_label("Game", exact=True).select_option("beehive")
    expect(player.pile("hive")).to_be_visible()
    number.fill(longest)
    number.press("Enter")
    expect(player.board).to_be_focused()
    expect(number).to_have_value(longest)
    assert number.evaluate("(field) => field.scrollWidth <= field.clientWidth")
    number.fill("<b>seven")
    number.press("Enter")
    expect(player.notice).to_contain_text("<b>seven")
    assert kernel_eval(player.page, dealt) == ["beehive", longest]
    player.button("New deal").click()
    expect(player.notice).to_contain_text("Drag a card")
    assert kernel_eval(player.page, dealt) == ["beehive", number.input_value()]
    assert number.input_value() != longest


def test_the_toolbar_undoes_redoes_restarts_and_helps(player):
    player.sit(sw.Game("beehive", 1, moves="d d"))
    expect(player.button("Redo")).to_be_disabled()
    for name, moves in [("Undo", 1), ("Redo", 2), ("Restart", 0)]:
        player.choose(name)
        player.wait_for_moves(moves)
    expect(player.button("Undo")).to_be_disabled()
    player.page.keyboard.press("Enter")  # after a click, keys play cards and repeat no button
    player.wait_for_moves(1)
    player.choose("Help")
    expect(player.root.get_by_role("dialog")).to_contain_text("thirteen sets")
    player.button("Close help").click()
    expect(player.root.get_by_role("dialog")).to_be_hidden()


def test_a_stuck_game_says_what_to_do(player):
    player.sit(eager_game("klondike-1", 2))
    expect(player.notice).to_contain_text("Stuck.")
    expect(player.notice).to_contain_text("Undo to try another line")
    player.choose("Restart")
    expect(player.notice).not_to_contain_text("Stuck.")
