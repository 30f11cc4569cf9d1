"""Claims, reports, whispers and the pack's talk."""

from seats.house.lines import Line, Lines

SECRETS: Lines = {
    "claim-seer": Line(
        "I'm the {role}, and I know what saying so may cost me tonight.",
        blunt="Listen up. I'm the {role}.",
        warm="I need you all to trust me for a minute: I'm the {role}.",
        analytical="My information is now worth more than my cover. I'm the {role}.",
        playful="Drum roll, please: I'm your {role}.",
        formal="I must declare myself. I am the {role}.",
        wary="I'd have liked to keep this quiet, but I'm the {role}.",
    ),
    "claim-role": Line(
        "Stop right there: I'm the {role}, and you can't afford to lose me.",
        "You've forced it out of me. I'm the {role}.",
    ),
    "claim-late": Line(
        "We're too few for secrets now. I'm the {role}, so cross me off your lists.",
        "Let me narrow this down for you: I'm the {role}. Contest it if you dare.",
    ),
    "claim-witch": Line(
        "I'm the witch, and my cure is the reason {saved} survived the wolves.",
        "You should know that I'm the witch. The wolves came for {saved}, and I spent my cure on it.",
    ),
    "counter-claim": Line(
        "{target} is not the {role}. I know, because I am.",
        "Nice try, {target}, but I'm the {role}, and you've just given yourself away.",
        playful="Funny story, {target}: I'm the {role}. One of us has fleas.",
        formal="The claim made by {target} is false. I am the {role}.",
    ),
    "counter-claim-dead": Line("{target} was never the {role}. I am, and it's time you knew."),
    "report-wolf": Line(
        "On night {night} I checked {target}, and found a wolf.",
        "Night {night} showed me a wolf, and it's {target}.",
        "{target} is a wolf. That's no guess, that's my vision from night {night}.",
    ),
    "report-good": Line(
        "On night {night} I checked {target}: not a wolf.",
        "{target} came up clean on night {night}.",
        "You can trust {target}. I looked on night {night}.",
    ),
    "report-dead-wolf": Line("I checked {target} on night {night}, and that's one wolf we're rid of."),
    "report-dead-good": Line(
        "Night {night} I spent on {target}, who was innocent, for all the good it does now.",
        "My vision on night {night} cleared {target}, too late to matter.",
    ),
    "whisper": Line(
        "Just between us, {target}: you're the one I trust most here.",
        "Keep your face still, {target}. I think we're on the same side.",
    ),
    "whisper-suspect": Line("I think {target} is a wolf. Will you help me say so?", "Watch {target}, and back me up."),
    "kill-anyone": Line(
        "We know nothing yet, so let's take {target} and see who flinches.",
        blunt="{target}. No reason. We have to start somewhere.",
        warm="I do like {target}, which is why everyone else will. Best do it now.",
        analytical="Any of them could hold a power. I suggest {target}, and no long debate.",
        playful="I've read the menu, and I'm having {target}.",
        formal="I move that we begin with {target}.",
        wary="{target} has the look of someone who notices things. Tonight, I say.",
    ),
    "kill-seer": Line(
        "{target} has to go tonight. We can't afford another vision.",
        "We know {target} isn't one of us, so that seer claim is trouble. Let's end it.",
    ),
    "kill-power": Line("{target} was kind enough to claim a power. Let's say thank you."),
    "kill-accuser": Line(
        "{target} pointed at one of us, and I don't want to hear it again.",
        "{target} is guessing too well. Tonight's the night.",
    ),
    "kill-trusted": Line(
        "They won't exile {target} for us, so we'll have to do it ourselves.",
        "Let's take {target}, and leave the suspicious ones to soak up votes.",
    ),
    "kill-agree": Line(
        "{target} it is.",
        "No argument from me. {target} doesn't see the morning.",
        "Good, {target}. I'll practise looking shocked.",
        blunt="Fine. {target}.",
        warm="Poor {target}. Yes, all right.",
        analytical="{target} is a sound choice, and we mustn't split the vote.",
        playful="Ooh, {target}. I'll bring the napkins.",
        formal="Seconded. We take {target}.",
        wary="{target}, then. I just hope the cure is looking elsewhere.",
    ),
    "plan-fake": Line(
        "Tomorrow I'll claim to be the seer. Believe me, but not too loudly.",
        "Leave the seer act to me. By noon they won't know whom to trust.",
    ),
    "plan-back": Line("Sell it well, {target}, and I'll let myself be persuaded.", "Your show tomorrow, {target}."),
    "plan-exposed": Line("I've been named, so if the table turns on me, vote with it and stay clean."),
    "plan-blend": Line(
        "Tomorrow we're just worried villagers, so let them pick the fight.",
        "If one of us starts sinking, nobody dives in after.",
        "And let's not agree with each other too warmly by daylight.",
    ),
}
