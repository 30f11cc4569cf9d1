"""Opening a day, asking, answering, and leaving."""

from seats.house.lines import Line, Lines

FLOOR: Lines = {
    "dawn-quiet": Line(
        "Nobody died, and I doubt the wolves were feeling merciful.",
        "Not one empty chair this morning. Enjoy it, because the wolves are still in theirs.",
        playful="Everyone's alive! How embarrassing for the wolves.",
    ),
    "dawn-death": Line(
        "{dead} is dead, and whoever did it is sitting here looking sad.",
        "Ask yourselves who needed {dead} gone.",
        "So the night took {dead}. Let's make somebody pay for it.",
        warm="Poor {dead}. We owe it to that empty chair to get today right.",
        playful="Well, {dead} won't be needing breakfast.",
        formal="We have lost {dead}. Let us proceed with care.",
    ),
    "dawn-deaths": Line(
        "{dead}, in one night. The wolves only get one kill, so somebody used poison.",
        "We lost {dead} overnight. I hope the witch knew something.",
    ),
    "endgame": Line("There are {count} of us left, and no room for a wasted vote.", "Down to {count}. Think hard."),
    "two-seers": Line(
        "{seers} each claim to be the seer, and I wouldn't bet my life on either.",
        "What a morning: more seers than we know what to do with.",
        "Somewhere between {seers} is a very good liar.",
        "Rival seers are good news, in a way. A wolf has stepped into the light.",
    ),
    "trust-seer": Line(
        "Nobody has contested {target} as the seer, so I'm working from that.",
        "Until someone else claims it, {target} is my seer.",
    ),
    "defend": Line(
        "I don't buy the case against {target}, {accuser}.",
        "Leave {target} out of it. That's a wasted day.",
        "If we exile {target}, I think the wolves will be delighted.",
        "You're looking the wrong way with {target}, {accuser}.",
        blunt="You're wrong about {target}, {accuser}.",
        warm="Go easy on {target}, {accuser}. I really think that's one of ours.",
        analytical="The evidence against {target} is thinner than {accuser} makes it sound.",
    ),
    "ask": Line(
        "We haven't heard from you yet, {target}. Who worries you, and why?",
        "I'm not naming anyone blind. {target}, where would you start?",
        "Before I commit to anything, I want a name from you, {target}.",
    ),
    "ask-next": Line(
        "{target}, suppose we're right today. Who would you look at next?",
        "After that I want to hear more from you, {target}. Who's next on your list?",
        "And you, {target}: who would you look at tomorrow?",
    ),
    "answer-question": Line(
        "Since you ask, {asker}, I'll tell you where I stand.",
        "Fair question, {asker}, and I have nothing to hide.",
        "You want my read, {asker}? It's no secret.",
        wary="I'll answer, {asker}, though I wonder why you picked me.",
    ),
    "answer-with-name": Line(
        "To answer you, {asker}: my next name is {target}.",
        "You asked, {asker}, so here it is. After today I'd look hard at {target}.",
        "If you want a second suspect from me, {asker}, it's {target}.",
    ),
    "answer-rival": Line(
        "I'm the {role}, {asker}, and saying it louder won't make it you.",
        "Of course you'd say that, {asker}. Stealing my role is the only move you have.",
    ),
    "answer-accusation": Line(
        "You've got the wrong person, {asker}, and the wolves are loving it.",
        "Exile me, {asker}, and you'll be back here tomorrow with one friend fewer.",
        "That's a story, {asker}. It isn't evidence.",
        "I'd be a pretty clumsy wolf to play it this way, {asker}.",
        blunt="Rubbish, {asker}. I'm no wolf.",
        warm="That stings, {asker}. We want the same thing, you and I.",
        analytical="Your reasoning fits an innocent just as well, {asker}, and I am one.",
        playful="Me, a wolf? {asker}, I can barely stay up past ten.",
        formal="I deny the charge, {asker}, entirely.",
        wary="Interesting that you want all eyes on me, {asker}.",
    ),
    "answer-report": Line(
        "{asker} did not see a wolf in me, because there isn't one to see.",
        "That vision is invented, {asker}, and you picked the wrong person to invent it about.",
        playful="Lovely crystal ball, {asker}. Did it come with a receipt?",
    ),
    "answer-cleared": Line("{seer} checked me and found no wolf, {asker}. Do keep up."),
    "answer-as-claimed": Line(
        "I've told you I'm the {role}, {asker}, and my story hasn't moved an inch.",
        "Doubt me if you like, {asker}, but a village doesn't get its {role} back.",
    ),
    "plea": Line(
        "It's me or {target}, and I know for a fact that it shouldn't be me.",
        "One changed vote settles this. Spend it on {target}, and you won't regret it.",
        "Look at who lined up against me, and ask why they're so keen to save {target}.",
    ),
    "last-villager": Line(
        "I was a plain villager, and you've just done the wolves' work for them.",
        "No powers, no fangs, just a villager. Do better tomorrow.",
        blunt="I was a villager, you fools.",
        warm="No hard feelings. I was only a villager, and I still want you to win.",
        playful="Here lies a humble villager, exiled for having an interesting face.",
        formal="I go as I came, an honest villager.",
    ),
    "last-power": Line(
        "You've just exiled your own {role}. I did warn you.",
        "I really was the {role}, and you'll feel it tomorrow.",
    ),
    "last-voter": Line(
        "{target} voted me out, and I think it was no mistake. Start there.",
        "When you count the votes against me, linger on {target}.",
        "Don't let {target} walk away from that vote.",
    ),
    "last-suspect": Line("If you do one thing for me, look hard at {target}.", "My last word is a name: {target}."),
}
