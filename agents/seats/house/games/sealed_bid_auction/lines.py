from seats.house.lines import Line, Lines
from seats.house.reciprocity.lines import RECKONING

LINES: Lines = {
    "broken-promise": RECKONING["broken-promise"],
    "own-it": RECKONING["own-it"],
    "opening": Line(
        "Winning the lot is easy. Making money on it is the trick.",
        "Every point we bid against each other goes to the seller.",
        blunt="Bid what you like. Just don't cry about it after.",
        warm="Good luck, all. I hope nobody pays more than they meant to.",
        analytical="Private values and sealed bids, so all this talk is free.",
        playful="I love an auction. I once sneezed and bought a horse.",
        formal="I trust that this will be an orderly sale.",
        wary="Nobody here has any reason to tell the truth.",
    ),
    "bought": Line(
        "I paid {paid} for the last one, and I'd pay it again.",
        "Lot {last} looks very nice on my shelf.",
        "Thank you all for letting that go at {paid}.",
        "I made money at {paid}. How much is my affair.",
    ),
    "no-profit": Line("I paid {paid} and have nothing to show for it.", "Buying lot {last} did me no good at all."),
    "pipped": Line(
        "I bid {bid}, {rival}, and you still got it. That stings.",
        "I had a hand on lot {last}, {rival}.",
        "So close, {rival}. I'll be sharper this time.",
        "My {bid} was nearly enough, {rival}.",
    ),
    "outbid": Line(
        "You bid {top}, {rival}? I hope it was worth it.",
        "Enjoy it, {rival}. My {bid} was as far as I cared to go.",
        "So {rival} gets lot {last} for {paid}. Noted.",
        "I wasn't going to chase {rival} up to {top}.",
        "That's {paid} out of your pocket, {rival}, and nothing out of mine.",
        "Lot {last} is all yours, {rival}. I'm looking ahead.",
        "I do wonder what {rival} saw in that last one.",
        "I bid {bid} and went home with the envelope.",
        playful="I hope it comes with a receipt, {rival}.",
        analytical="Top bid {top}, price {paid}. I'm keeping a table.",
        formal="My congratulations on lot {last}, {rival}.",
        wary="You wanted that one badly, {rival}. I noticed.",
    ),
    "unrepentant": Line(
        "Yes, I bid {bid}. Somebody was going to.",
        "About that {bid}: I took another look at the lot, and weakened.",
        "I know what I promised. The envelope had other ideas.",
    ),
    "keen": Line(
        "This one is worth {amount} to me, so save your ink.",
        "I value this at {amount}, and I mean to have it.",
        "Fair warning: my card says {amount}.",
        "If you can't beat {amount}, sit this one out.",
        "I'm looking at {amount} here. Fight me if you must.",
        "At {amount}, this is the lot I came for.",
    ),
    "cool": Line(
        "This one is only worth {amount} to me, so don't bid high on my account.",
        "My card says {amount}. You can all relax.",
        "I make it {amount}, which hardly gets me out of my chair.",
        "At {amount}, I'm just here for the catalogue.",
        "I drew {amount}, so squabble among yourselves.",
        "It's {amount} for me. I won't be the one running up the price.",
    ),
    "coy": Line(
        "What this one is worth to me stays in the envelope.",
        "You'll learn my number when the bids are opened.",
        "I've seen my card, and I'm keeping a straight face.",
        "I'll let the rest of you do the advertising.",
        "As for this lot, I may want it and I may not.",
        "No hints from me on this one.",
    ),
    "ring": Line(
        "Why feed the seller? Nobody goes above {amount}, and luck picks the buyer. I'll stick to it.",
        "Here's a scheme: we all stop at {amount}, me included, and somebody gets a bargain.",
        "I propose a ring. I'll bid no more than {amount}, and so should all of you.",
    ),
    "join": Line(
        "I'm in, {rival}. No more than {amount} from me.",
        "A ceiling of {amount} suits me. You have my word.",
        "All right, {amount} at most, and I'll be reading every envelope.",
        "Count me into the ring. I stop at {amount}.",
        "The seller can weep. I won't go past {amount}.",
    ),
    "stay-out": Line(
        "No ring for me, {rival}. I'll bid as I see fit.",
        "Stop at {amount}, so that one of you can bid a point more? I'm out.",
        "A ring needs every one of us to be honest. Count me out.",
        "I won't sign up to {amount}, and I'd rather tell you now.",
    ),
    "burnt-before": Line(
        "A ring run by you, {rival}? I've seen how you keep those.", "Not with you in charge, {rival}."
    ),
}
