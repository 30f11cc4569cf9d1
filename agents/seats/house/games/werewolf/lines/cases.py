"""Accusing, and promising a vote."""

from seats.house.lines import Line, Lines

CASES: Lines = {
    "hunch": Line(
        "I have no proof, but my gut keeps circling back to {target}.",
        "Somebody has to put a name on the table, so here's one: {target}.",
        blunt="No evidence, just a nose, and it points at {target}.",
        warm="I hate to do this on a feeling, {target}, but the feeling is about you.",
        analytical="With so little data I want to see someone under pressure, and I pick {target}.",
        playful="{target} looks far too well rested for someone who's afraid of wolves.",
        formal="In the absence of evidence, I should like {target} examined first.",
        wary="{target} seems very comfortable. I don't like comfortable.",
    ),
    "by-elimination": Line(
        "I've been crossing off the people I trust, and {target} is still on the page.",
        "I can tell an innocent story about most of you. I can't make one stick for {target}.",
        "{target} has drifted this far without giving me one reason for trust.",
        "At least one wolf is still at this table, and {target} fits the gap.",
    ),
    "agree": Line(
        "{ally} has a point about {target}.",
        "I wanted to argue with {ally} about {target}, and found that I couldn't.",
        "{ally} said {target}, and the more I chew on that, the better it tastes.",
        "I share the doubts that {ally} has about {target}.",
        blunt="{ally} is right about {target}.",
        wary="I don't take {ally} on faith, but {target} bothers me too.",
        playful="It pains me to agree with {ally}, but {target} does look a bit furry.",
        formal="I second what {ally} has said of {target}.",
    ),
    "named": Line(
        "{seer} called {target} a wolf, and I believe it.",
        "We have a seer's word against {target}. I'm not throwing that away for a feeling.",
        "{seer} took a real risk to name {target}. Let's not waste it.",
        analytical="If {seer} is lying about {target}, we'll learn that too. Either way the exile pays.",
        playful="{seer} has seen the teeth, {target}. Awkward.",
    ),
    "named-perhaps": Line(
        "I can't swear that {seer} is the seer, but if so, {target} is a wolf.",
        "{seer} called {target} a wolf, and that has never been cleared up.",
    ),
    "seer-spared": Line(
        "{target} claimed to be the seer on day {day}, and is still breathing. Since when are wolves so polite?",
        "A real seer rarely survives saying so. How did you manage it, {target}?",
    ),
    "named-by-dead": Line(
        "{seer} named {target} as a wolf, and isn't here to repeat it. So I will.",
        "We lost {seer}, but not the report: {target} is a wolf.",
    ),
    "framed-me": Line(
        "From my chair it's simple: {target} lied about me, and only a wolf needs to.",
        "A real seer would have cleared me. That tells me exactly what {target} is.",
    ),
    "stole-my-role": Line(
        "There's one {role} in this game, and it's me. That leaves {target} a liar.",
        "{target} is still wearing my role, and I want it back.",
    ),
    "false-claim": Line(
        "{rival} and {target} can't both be the {role}, and {rival} is the one I believe.",
        "Of the two who claim to be the {role}, {target} sounds rehearsed.",
        "I'll take {rival} as the {role}, which makes {target} an impostor.",
    ),
    "outlived-rival": Line(
        "Two people claimed to be the {role}. The wolves killed {rival} and spared {target}. Draw the conclusion.",
        "The wolves told us who the real {role} was when they killed {rival}. Sorry, {target}.",
    ),
    "framed-victim": Line("{target} called {other} a wolf, and yet the wolves killed {other}. Some seer."),
    "cleared-by-liar": Line(
        "{target} was cleared by {other}, and I don't believe a word from {other}.",
        "Why would a false seer like {other} bother to vouch for {target}?",
    ),
    "broke-pledge": Line(
        "On day {day}, {target} promised a vote for {promised}, then quietly voted for {other}.",
        "You said {promised} on day {day}, {target}, and your ballot said {other}. Which was the lie?",
    ),
    "voted-for-me": Line(
        "{target} tried to exile me on day {day}, and I know which side I'm on.",
        "I haven't forgotten your vote against me on day {day}, {target}.",
    ),
    "voted-for-seer": Line(
        "On day {day}, {target} voted to exile {seer}. Who wants a seer gone?",
        "Check day {day}: there's {target}, voting against {seer}, the seer I believe.",
        "If {seer} told the truth, then {target} cast a wolf's vote on day {day}.",
    ),
    "voted-for-victim": Line(
        "{target} voted against {other} on day {day}, and the wolves finished the job.",
        "The wolves killed {other}, so {target} spent day {day} voting for an innocent.",
    ),
    "voted-for-good": Line(
        "{target} voted for {other} on day {day}, and I don't believe that was a vote for a wolf.",
        "I keep rereading day {day}. What did {target} really have against {other}?",
        "Going after {other} on day {day} was the easy vote, and {target} took it.",
    ),
    "voted-with-wolf": Line(
        "On day {day}, {target} and {wolf} both voted for {other}. That looks like a pack to me.",
        "I take {wolf} for a wolf, and {target} voted the very same way on day {day}.",
    ),
    "follower": Line(
        "{target} is happy to vote for {other}, but has never made a case against anyone.",
        "You joined the vote on {other} very smoothly, {target}. A crowd is a good place to hide.",
    ),
    "defended-wolf": Line(
        "{target} stuck up for {other}, which is just what a packmate would do.",
        "Remember who spoke up for {other}? That was {target}.",
    ),
    "silenced-accuser": Line(
        "{other} pointed at {target}, and then turned up dead. Convenient.",
        "Who sleeps better with {other} gone? {target}, who was being accused.",
    ),
    "quick-to-accuse": Line(
        "{target} went after {other} with nothing to go on. Wolves love an early bandwagon.",
        "That was a fast finger you pointed at {other}, {target}. What's the hurry?",
        "I'm less bothered by {other} than by how keen {target} is to get us there.",
    ),
    "not-cleared": Line(
        "{seer} has cleared {cleared}. That shortens the list, and {target} is still on it.",
        "Set aside {cleared}, on the word of {seer}, and {target} is the one I can't account for.",
    ),
    "one-more": Line("And wolves don't hunt alone.", "Here's something for tomorrow.", "But don't stop looking."),
    "vote": Line(
        "I'm voting for {target}.",
        "My vote goes to {target}.",
        "Put me down for {target}.",
        "Unless something changes, it's {target} for me.",
        "I want {target} gone by sundown.",
        "Today I'm writing down {target}.",
        "If I'm wrong about {target}, hold this vote against me.",
        "{target} gets my ballot.",
        blunt=("{target} goes. That's my vote.", "Vote {target}, and stop dithering."),
        warm=("I'm sorry, {target}, but you have my vote.", "It's {target} for me, with a heavy heart."),
        analytical=("The best bet on the board is {target}.", "On balance, I vote for {target}."),
        playful=("Pack a bag, {target}, you've got my vote.", "One ballot for {target}, gift-wrapped."),
        formal=("I shall vote to exile {target}.", "Let the record show my vote for {target}."),
        wary=("I'll vote for {target}, and watch who doesn't.", "{target}, then, and I hope I'm not being played."),
    ),
    "vote-meanwhile": Line(
        "My vote is only a guess today, and it goes to {target}.",
        "I have no vision of {target}, just a suspicion, but I'll vote on it.",
    ),
    "join-vote": Line(
        "I'm with {backers}: my vote goes to {target}.",
        "That's {count} votes promised for {target}, and mine makes one more.",
        "A split vote is a gift to the wolves, so I'm on {target} too.",
        "I've heard the case against {target}, and nothing that answers it. Count me in.",
        "{backers} have persuaded me. I'll vote for {target}.",
        "I went looking for a better name than {target}, and came back empty. That's my vote.",
        blunt="Enough talk. {target}, same as {backers}.",
        warm="I wanted it to be anyone else, {target}, but I'm voting with {backers}.",
        analytical="With {count} votes already on {target}, my vote does the most work there.",
        playful="Is there room on the {target} bandwagon? I brought snacks.",
        formal="I concur with {backers}, and shall vote for {target}.",
        wary="I don't love a crowd, but this one may be right. I'm voting for {target}.",
    ),
    "switch-vote": Line(
        "I said {old} earlier, but I'm moving my vote to {target}.",
        "Forget what I said about {old}. It's {target} now.",
        "{old} can wait. My vote goes to {target}.",
    ),
}
