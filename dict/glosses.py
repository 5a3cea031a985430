"""Makes WordNet's glosses short, without leaving a phrase unfinished."""
import re

# A gloss longer than this is shortened, if it has a good place to end.
SHORT = 64
# What is left must be this long, since "a large bird" or "a person" says too little.
TELLING = 24
# The places where a gloss can end, best first. What follows them only adds detail.
ENDS = [
    r",? (?:especially|usually|typically|often|sometimes|e\.g\.|i\.e\.|such as|as (?:in|by|if|when)|esp\b)"
    r"|: |--| - ",
    r",? (?:and (?:is|are|has|have|having|used|that|which|with)|but|while|so that|so as|in order|rather than) ",
    r",? (?:which|having|used|characterized|consisting|containing|including|found|native|bearing|resulting|caused"
    r"|formed|located|occurring|involving|marked|shaped|designed|intended|whose|where|when|because) ",
    r",? (?:with|without|that|who|in|on|at|during|through) ",
    r",? (?:for|from|and(?= \w+ing)|conceived)\b",
    r"(?<=.{48}),? (?:and|or|to|between|concerned|pertaining) |(?<=.{48}), ",
]
# A part of a gloss that says how the word is used, and not what it means.
LABEL = re.compile(r"used (of|as|in|with|especially) .*|\w+ meanings|primarily \w+ sense|of [A-Z]\w+|\(.*\)|(either|usually|especially) .*|\w+")
# A gloss cannot end on one of these words, which wait for more.
UNFINISHED = re.compile(
    r"(?:\b(?:a|an|the|and|or|but|nor|of|to|in|on|at|by|for|from|with|as|than|into|that|which|who|whose|when|where|if"
    r"|is|are|was|were|be|been|being|has|have|having|had|can|may|will|not|no|its|their|his|her|your|such|so|more|most"
    r"|less|very|one|ones|any|some|all|each|other|both|either|those|it|you|they|often|especially|usually|sometimes"
    r"|made|found|known|held|given|taken|worn|grown|built|set|put|able|capable|due|similar|native|part|parts|kind"
    r"|type|form|means|use|order|terms|respect|regard|relation|addition|responsible|suitable|consists?|results?"
    r"|act|process|state|quality|number|amount|group|series|piece|member|variety|lack|way|person|someone|something"
    r"|reference|to \w+|(so|such) .*|up|out|necessary|together|same|enough|\w+ed|\w+ing|\w+ly|\w+[ai]ble)|\W)$"
)


def definition(gloss: str) -> str:
    """The first definition of a gloss, without its examples."""
    plain = gloss.split('"')[0].replace("`", "'").replace("|", "/").replace("=", " is ").replace("( ", "(")
    parts = [part for part in re.split(r"; (?![^(]*\))", plain) if part.strip(" ;:,")] or [""]
    text = next((part for part in parts if not LABEL.fullmatch(part.strip())), parts[0])
    text = re.sub(r"^(an? )?(informal|informal or slang|general|colloquial|nontechnical) (term|name)s? for ", "", text)
    if text.count("(") != text.count(")"):
        text = without_asides(text)
    return " ".join(text.split()).strip(" ;:,.")


def without_asides(text: str) -> str:
    return re.sub(r" *\((?:[^()]|\([^()]*\))*(?:\)|$)", "", text).strip(" ;:,")


def endings(text: str, pattern: str, room: int) -> list[str]:
    """The beginnings of `text` that stop at `pattern`, are whole phrases, and fit."""
    starts = [text[: match.start()] for match in re.finditer(pattern, text)]
    return [start for start in starts if TELLING <= len(start) <= room and not UNFINISHED.search(start)]


def shorten(gloss: str, room: int) -> str | None:
    """The gloss in at most `room` characters, if it can be said in so few."""
    text = definition(gloss)
    if len(text) > SHORT:
        text = without_asides(text)
    # A gloss that fits loses only an afterthought. One that does not may lose a clause or a phrase.
    for pattern in [] if len(text) <= SHORT else ENDS[:2] if len(text) <= room else ENDS:
        if found := endings(text, pattern, room):
            return found[-1]
    return text if 0 < len(text) <= room and "..." not in text else None
