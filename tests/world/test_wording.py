from html import escape

from world.wording import Wording, say

words = Wording({"p1": "<b>Ada</b>", "p2": "Bo", "p3": "Cy"}, escape=escape)


def test_seats_lists_and_tallies():
    assert words(say("{a}; {b}; {c}", a=["p2", "p3", "p2"], b={"p2": 1.5}, c=[])) == "Bo, Cy and Bo; Bo 1.5; nobody"


def test_a_players_words_are_never_read_as_a_seat_a_blank_or_markup():
    assert words(say("{seat}: {words}", seat="p1", words="p2")) == "<b>Ada</b>: p2"
    assert words(say("{seat}: {words}", seat="p2", words="{seat} <i>")) == "Bo: {seat} &lt;i&gt;"
