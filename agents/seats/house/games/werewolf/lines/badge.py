"""Running for sheriff, and wearing the badge."""

from seats.house.lines import Line, Lines

BADGE: Lines = {
    "campaign": Line(
        "Give me the badge and I'll listen to everyone before I use it. You'll always know why I voted as I did.",
        "Somebody has to keep this village from scattering its votes, and I'd rather it were me than a wolf.",
        "I'm standing because a badge in the wrong paws loses us the game. Mine are hands. Check them.",
        "I have no grand secret to sell. I'll count the votes, remember the promises, and call out who breaks them.",
        blunt="I want the badge. I'll pick a name, say why, and not wobble.",
        warm="I'd like to be your sheriff. Nobody gets exiled on my watch without a fair hearing.",
        analytical="The badge breaks ties, so it should go to whoever keeps the best notes. That would be me.",
        playful="Vote for me! I look wonderful in a badge, and I have hardly ever eaten anyone.",
        formal="I offer myself as sheriff, and undertake to weigh the evidence before the noise.",
        wary="I don't want the badge much. I just don't trust anyone else who does.",
    ),
    "campaign-seer": Line(
        "Give me the badge, and if I die, watch where it goes.",
        "Put the badge behind my visions, and we can make them count.",
        "The wolves will want the badge anywhere but with me. Notice who agrees with them.",
    ),
    "campaign-beside-seer": Line(
        "So {seer} claims to be a seer. I'm making no such claim, only offering a steady hand if you have doubts.",
        "I stood before I'd heard {seer}. If you believe that claim, you know where the badge belongs.",
        "I'm no rival to {seer} for visions. But a seer makes a short-lived sheriff, so keep me in mind.",
    ),
    "campaign-tie": Line(
        "Tie again and nobody gets the badge, which suits the wolves nicely. One of you, come over to me.",
        "You've heard us all now. Ask yourselves who has dodged the least, and vote for me.",
        "I need just one more of you. Don't let the badge end up in a drawer.",
    ),
    "sheriff-sums-up": Line(
        "I've heard you all, and here is where the badge stands.",
        "Sheriff's turn, and my vote is the heavy one, so listen.",
        "Let me pull this together before we vote.",
        playful="Hush now, the badge is talking.",
        formal="As sheriff, I shall sum up.",
    ),
    "voteless": Line(
        "I have no vote in this, so somebody lend me theirs, and put it on {target}.",
        "If I had a vote to cast, it would go to {target}. Please cast it for me.",
    ),
}
