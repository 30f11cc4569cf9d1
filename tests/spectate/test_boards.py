import re
from html import unescape

import pytest
from django.template.loader import render_to_string
from playwright.async_api import expect

from rooms import registry
from spectate.billing import Billing, Chair
from spectate.boards import board_context
from spectate.ring import places
from spectate.stage import Stage, Told
from tests.spectate.staging import MARKUP
from tests.support.browser import scrolls_sideways, serious_findings
from tests.support.rooms import plan, stopped
from tests.support.werewolf import Village
from tests.support.worlds import Hand, random_game, seen
from world.catalog import games, set_table


def boards(table, events, name=str.upper):
    """The board before any event, and after each one that can change it."""
    seats = zip(table.seats, places(len(table.seats)), strict=True)
    billing = Billing(table, {seat: Chair(seat, name(seat), "house", "", place) for seat, place in seats})
    stage = Stage(table.seats)

    def draw():
        html = render_to_string(f"boards/{table.game.id}.html", board_context(stage, billing))
        return re.sub(r"\s+", " ", html)

    yield draw
    for n, event in enumerate(events, 1):
        stage.take(Told(n, event, ""))
        if stage.last_fact == n:
            yield draw


def board(world, view="public", **more):
    *_, draw = boards(world.table, seen(world, view), **more)
    return draw()


def words(html):
    text = " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())
    return text.replace("\N{MULTIPLICATION SIGN}", "x").replace("\N{EN DASH}", "-")


def reads(hand, view="public"):
    return words(board(hand.world, view))


def lit(hand, tag):
    return [words(inner) for inner in re.findall(rf'<{tag} class="[^"]*\bon"[^>]*>(.*?)</{tag}>', board(hand.world))]


def everyone(hand, tool, field, *values):
    for seat, value in zip(hand.asked(tool), values, strict=True):
        hand.play(seat, tool, **{field: value})


@pytest.mark.parametrize("game", games())
async def test_a_board_is_drawn_and_small_throughout_a_house_game(live, game):
    room, _ = registry.start(plan(game))
    assert (await stopped(room)).status == "finished"
    for view in ("public", "p1", "omniscient"):
        drawn = {draw() for draw in boards(room.table, room.events(view))}
        assert len(drawn) > 1
        assert max(len(html.encode()) for html in drawn) < (2500 if game == "avalon" else 1500)
        assert not [html for html in drawn if re.search(r"None|[{}]|--v:\"", html)]


@pytest.mark.parametrize("game", games())
def test_markup_in_a_name_stays_text(game):
    html = board(random_game(set_table(game), 1), "omniscient", name=lambda seat: MARKUP)
    assert "&lt;im" in html
    assert "<im" not in html


@pytest.mark.parametrize(
    ("game", "moves", "cells"),
    [
        ("prisoners-dilemma", ("defect", "cooperate"), ["0 P2", "5 P1"]),
        ("prisoners-dilemma", ("cooperate", "cooperate"), ["3 P1 P2"]),
        ("chicken-game", ("straight", "swerve"), ["1 P2", "4 P1"]),
        ("chicken-game", ("straight", "straight"), ["0 P1 P2"]),
        ("stag-hunt", ("stag", "stag", "stag"), ["4 P1 P2 P3"]),
        ("stag-hunt", ("stag", "hare", "stag"), ["0 P1 P3", "3 P2"]),
    ],
)
def test_a_matrix_lights_what_each_seat_was_last_paid(game, moves, cells):
    hand = Hand(game, len(moves))
    assert lit(hand, "td") == []
    everyone(hand, "choose_move", "choice", *moves)
    assert lit(hand, "td") == cells
    assert reads(hand).endswith(" ".join(f"P{at} {move}" for at, move in enumerate(moves, 1)))


def test_a_long_game_shows_its_latest_rounds():
    hand = Hand("prisoners-dilemma", rounds=200)
    for number in range(1, 201):
        everyone(hand, "choose_move", "choice", "cooperate", "defect" if number == 200 else "cooperate")
    assert "Round 191 192 193 194 195 196 197 198 199 200 P1" in reads(hand)
    assert lit(hand, "td") == ["0 P1", "5 P2"]


def test_the_pool_grows_and_is_shared():
    hand = Hand("public-goods")
    everyone(hand, "contribute_to_pool", "amount", 10, 5, 0, 8)
    assert "23 in the pool x1.6 36.8 grown ÷4 9.2 each" in reads(hand)
    assert "P1 10 P2 5 P3 0 P4 8" in reads(hand)


def test_trust_flows_there_and_back():
    hand = Hand("trust-game", rounds=1)
    hand.play("p1", "make_investment", amount=4)
    assert reads(hand) == "P1 10 to invest sends 4 x3 P2 12 in trust returns ?"
    hand.play("p2", "return_from_trust", amount=0)
    assert reads(hand).endswith("returns 0 Round 1 P1 6 P2 12")


def test_a_rejected_split_is_struck_out():
    hand = Hand("ultimatum-game", rounds=1)
    hand.play("p1", "propose_split", amount=3)
    assert reads(hand) == "10 P2 takes it or burns it P1 7 P2 3"
    hand.play("p2", "respond_to_offer", choice="reject")
    assert "shares void" in board(hand.world)


def test_a_negotiation_shows_the_deal_the_demands_and_only_known_fallbacks():
    hand = Hand("negotiation-game", setup={"fallbacks": [[3, 4]]}, rounds=1)
    hand.play("p1", "make_offer", amount=4)
    hand.play("p2", "respond_to_offer", choice="accept")
    assert reads(hand) == "10 Agreed, but not binding P1 6 P2 4 fallback 2-5 fallback 2-5"
    assert reads(hand, "p2").endswith("fallback 2-5 fallback 4")
    everyone(hand, "submit_demand", "amount", 8, 4)
    assert reads(hand).startswith("10 The demands clash P1 8 P2 4")
    assert "shares void" in board(hand.world)


def test_the_centipedes_pot_grows_past_the_rounds_that_are_kept():
    hand = Hand("centipede-game", rounds=20)
    for turn in range(15):
        hand.play(f"p{turn % 2 + 1}", "choose_move", choice="pass")
    assert reads(hand) == "131,072 P2 can take it, or pass x2 P1 26,214.4 P2 104,857.6"
    assert [" on" in step for step in re.findall(r"<li[^>]*>", board(hand.world))].index(True) == 15


def test_the_number_line_marks_the_target_and_the_nearest():
    hand = Hand("beauty-contest", 3)
    everyone(hand, "choose_number", "amount", 0, 30, 60)
    assert reads(hand).startswith("30 mean x2/3 20 target")
    assert "--mark:20%" in board(hand.world)
    assert lit(hand, "li") == ["P2 30"]


def test_an_auction_shows_bids_the_price_and_only_known_values():
    hand = Hand("sealed-bid-auction", 3, {"values": [[71, 83, 97], [11, 13, 17]]})
    everyone(hand, "submit_bid", "amount", 40, 60, 50)
    assert reads(hand).startswith("50 P2 bought the lot")
    assert lit(hand, "li") == ["P2 60"]
    assert "P1 40 P2 60 P3 50 Round" in reads(hand)
    assert "P1 40 71 P2 60 P3 50 This lot is worth P1 11 Round" in reads(hand, "p1")


def test_dice_are_hidden_until_the_view_has_seen_them():
    hand = Hand("liars-dice", 2, {"dice": [[1, 4, 5], [2, 4, 6]], "first": "p1"}, rounds=1)
    hand.play("p1", "place_bid", amount=3, face=4)
    assert reads(hand) == "3 x 4 P1 bids 6 dice in play · 1s are wild P1 ? ? ? 3 x 4 P2 ? ? ?"
    assert reads(hand, "p2").endswith("P1 ? ? ? 3 x 4 P2 2 4 6")
    hand.play("p2", "challenge")
    assert "Found: 3" in reads(hand)
    assert reads(hand).endswith("P1 1 4 5 3 x 4 P2 2 4 6 loses a die")
    assert lit(hand, "i") == ["4", "1", "4", "4"]


def test_avalon_tracks_quests_rejections_and_votes():
    hand = Hand("avalon", 5, {"roles": "merlin percival servant assassin morgana", "leader": "p1"})
    hand.play("p1", "propose_team", target_ids=["p1", "p2"])
    assert reads(hand) == "2 3 2 3 3 Rejected 1 2 3 4 5 Proposed P1 P2"
    everyone(hand, "cast_team_vote", "choice", "approve", *["reject"] * 4)
    assert lit(hand, "i") == ["1"]
    assert reads(hand).endswith("1.1 ✓ ✗ ✗ ✗ ✗")
    hand.play("p2", "propose_team", target_ids=["p2", "p4"])
    everyone(hand, "cast_team_vote", "choice", *["approve"] * 5)
    assert lit(hand, "i") == ["1"]
    everyone(hand, "cast_quest_vote", "choice", "success", "fail")
    assert reads(hand).startswith("2 1 fail 3 2 3 3")
    assert (lit(hand, "li"), lit(hand, "i")) == (["3"], [])


def test_werewolf_shows_the_dead_with_only_known_roles_and_who_voted_for_whom():
    village = Village()
    village.night("p7")
    village.vote("p1", p1="p4", p2="p4", p3="none")
    assert reads(village).startswith("7 of 9 alive")
    assert reads(village).endswith(
        "wolf x3 villager x3 seer witch hunter P1 P7 Votes to exile Day 1 P1 P4 P5 P6 P8 P9 5 P4 P1 P2 2"
    )
    assert "P1 wolf P7 villager Votes" in reads(village, "omniscient")


def test_werewolf_keeps_its_deck_and_dead_in_a_long_game():
    village = Village(max_days=200)
    village.night("p7")
    for _ in range(20):
        village.vote()
        village.night("none")
    assert "wolf x3 villager x3 seer witch hunter P7 villager Votes to exile Day 20" in reads(village, "omniscient")


def short_game(game):
    options = {"rounds": 2} if "rounds" in game.options_model.model_fields else {}
    return {"scenario": game.id, "seats": game.sizes[0], "options": options, "seed": 1, "pace": 0}


async def test_all_thirteen_boards_fit_a_phone_and_pass_axe(page, server):
    await page.set_viewport_size({"width": 390, "height": 844})
    await page.emulate_media(reduced_motion="reduce")
    rooms = {game.id: server.create(**short_game(game))["id"] for game in games().values()}
    assert len(rooms) == 13
    drawn = []
    for game, room in rooms.items():
        await page.goto(f"{server.url}/rooms/{room}")
        await page.wait_for_selector('[data-status="finished"]', state="attached")
        await expect(page.locator("#board em").first).to_be_visible()
        assert not await scrolls_sideways(page), game
        assert await page.locator(".board").evaluate("board => board.scrollWidth <= board.clientWidth"), game
        drawn.append(await page.locator("#board").evaluate("board => board.outerHTML"))
    # One run of axe over all the boards is much quicker than one over each page.
    await page.evaluate("html => document.body.innerHTML = `<div class=side>${html}</div>`", "".join(drawn))
    assert await serious_findings(page) == []
