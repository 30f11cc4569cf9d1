from seats.house.lines import Line, Lines
from seats.house.reciprocity.lines import RECKONING

LINES: Lines = {
    **RECKONING,
    "opening": Line(
        blunt="One of us cuts, {rival}, and the other can flip the table.",
        warm="There's enough in {pot} for both of us, {rival}.",
        analytical="Theory says any crumb gets accepted, {rival}. Theory has never met people.",
        playful="One cake, one knife and one box of matches, {rival}. What a party.",
        formal="Whoever holds the knife should remember that it changes hands, {rival}.",
        wary="I learn a lot about people from how they cut a cake, {rival}.",
    ),
    "went-well": Line(
        "Round {last} paid us both, and nobody had to shout.",
        "That was a civilised split, {rival}.",
        "No complaints about the last one, {rival}.",
        "See how easy it is when nobody gets greedy?",
    ),
    "swallowed": Line(
        "I swallowed your {offered}, {rival}, and now the knife is mine.",
        "You thought {offered} was plenty for me. I took notes.",
        "My turn to cut, with that {offered} fresh in my mind.",
    ),
    "got-away": Line(
        "You took {offered} with good grace, {rival}. Don't expect the same of me.",
        "I know I only gave you {offered}, but let's not make it a tradition.",
        "Now comes the part where I regret offering you {offered}.",
    ),
    "burned-it": Line(
        "I burned your {offered}, and I'd do it again.", "Saying no cost me {offered}, and it felt cheap."
    ),
    "was-burned": Line(
        "You torched a whole pot over {offered}, {rival}.", "Message received: {offered} won't buy you."
    ),
    "will-share": Line(
        "I'll cut it down the middle: {amount} for you.",
        "You'll get {amount} from me, fair and square.",
        "Expect {amount}. I'm not here to start a fire.",
        "Half is yours, so that's {amount}.",
    ),
    "will-offer": Line(
        "I'll offer you {amount}, and you'll want to think before refusing.",
        "Count on {amount}. Anything above that is a gift.",
        "You'll see {amount} at least. The knife has its privileges.",
    ),
    "price": Line(
        "Go below {amount} and we both leave with nothing.",
        "My price is {amount}. Under that, I reach for the matches.",
        "I need {amount}, and I'm quite happy to be expensive about it.",
        "Make it {amount} or better if you want to keep any of it.",
        warm="Please don't go under {amount}. I'd hate to have to say no.",
        formal="I shall not entertain anything under {amount}.",
    ),
    "mean-it": Line("Try me.", "I don't bluff.", "I've burned better pots than this.", "That is not an opening bid."),
    "sell-fair": Line(
        "There's your {offered}, {rival}, with no trick in it.",
        "You get {offered} and I keep {kept}. I can't cut much straighter.",
        "I could have squeezed you, {rival}, and I offered {offered}.",
        "That's {offered} on your plate, and my conscience is clear.",
    ),
    "sell-low": Line(
        "Yes, I keep {kept}. But your choice is between {offered} and zero.",
        "Forget my {kept}, and look at your {offered}.",
        "Pride would cost you {offered}, and you can't spend pride.",
        "It's {offered} more than you had a minute ago.",
    ),
    "take-it": Line(
        "Take it.",
        "Say yes, and we both get paid.",
        "Shall we bank it?",
        "All it needs is your nod.",
        "Don't overthink it.",
        playful="Go on, it's getting cold.",
        formal="I commend it to you.",
    ),
    "glad": Line(
        "I can't argue with {offered}, {rival}. I accept, and I'll remember it kindly.",
        "That's how it's done, {rival}. I'll take the {offered}, and the matches stay in my pocket.",
        "I had a whole angry speech ready, and you offer {offered}. Accepted.",
        "You played that straight, {rival}, so you get a straight yes.",
    ),
    "grudging": Line(
        "I'll take {offered}, but don't mistake that for gratitude.",
        "You measured that to the crumb, didn't you? Fine, I accept {offered}.",
        "It's thin, but {offered} beats a bonfire. I accept.",
    ),
    "climb-down": Line(
        "I asked for more than {offered}, and you called it. I accept, through my teeth.",
        "All right, {rival}, my line was drawn in pencil. I'll take {offered}.",
    ),
    "burn": Line(
        "You think I come as cheap as {offered}? I reject it, and your share burns too.",
        "No. Losing {offered} hurts me a lot less than this will hurt you.",
        "I'm turning down {offered}. Call it the price of self-respect.",
    ),
    "spoil": Line(
        "I can add, {rival}. If I take {offered}, you win the game. Rejected.",
        "On any other round, perhaps. This split puts you ahead at the finish, so no.",
    ),
}
