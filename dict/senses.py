"""Chooses the senses of a word that a player is likeliest to have meant."""
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from glosses import definition, shorten
from wordnet import ANIMAL, ARTIFACT, BODY, FOOD, PARTS, PERSON, PLANT, TOPS, Sense, WordNet

# With its word and that word's root, a sense must fit two lines of 68 columns. Most are far shorter.
ROOM = 114
LONGEST = 104
# Endings that make forms of a word, each with what it replaces.
ENDINGS = {
    "noun": "s: ses:s xes:x zes:z ches:ch shes:sh oes:o men:man ies:y",
    "verb": "s: ies:y es:e es: ied:y ed:e ed: ing:e ing:",
    "adj": "er:e est:e er: est: ier:y iest:y",
    "adv": "",
}
# How much of a root's use goes to one of its forms.
FORM_SHARE = {"noun": 0.8, "verb": 0.5, "adj": 0.1, "adv": 0.1}
# A further sense is shown if it weighs this much of the first.
WORTH_SHOWING = 0.11

OFFENSIVE_USAGE = {"ethnic_slur", "obscenity", "disparagement"}
OFFENSIVE = re.compile(r"offensive (term|name|word|slang)|derogatory|disparaging term|vulgar (slang|term)|obscene (term|word)|slur\b|pejorative")
SEXUAL = re.compile(
    r"(?<![a-z])(homo|hetero|bi)?sex(?!t|is)|intercourse|genital|erotic|copulat|promiscu|seduc|lewd|lascivious|lustful|libid"
    r"|testic|testes|unchaste|adulter(y|ous|er)|licentious|salacious|bawdy|effeminate|erect penis|castrat"
    r"|make love|lovemaking|buttocks|woman's breast|mistress|virginity|striptease|nakedness|amorous|udder|urinat|defecat|dissolute|worthless people"
)
INSULTING = re.compile(
    r"stupid|foolish|silly|ugly|unattractive|unpleasant|contempt|despicable|obnoxious|disagreeable|fat\b|dull|ignorant"
    r"|insane|deranged|eccentric|crazy|mentally|subnormal|incompetent|worthless|coarse|greedy|timid|weak|clumsy|lazy"
    r"|informal|slang|regarded as|resembl"
)
SLOW_WITTED = re.compile(r"stupid|slow to learn|mental capacity|intellectual acuity|insane|mentally|fatuous")
UNWELCOME_PEOPLE = {"unwelcome_person", "simpleton", "bad_person", "weakling", "coward", "anomaly"}
# The gloss of something that is made from an animal or a tree.
PRODUCT = re.compile(r"\b(flesh|meat|fur|pelt|skin|leather|wood|hair|wool)\b.* (of|from)\b")


@dataclass
class Reading:
    """A sense that a spelling can have, as a word of its own or as a form of `sense.word`."""

    sense: Sense
    text: str
    weight: float


class Ranker:
    def __init__(self, wordnet: WordNet, zipf: dict[str, float], blocked: set[str]) -> None:
        self.wordnet = wordnet
        self.zipf = zipf
        self.blocked = blocked
        # For each word, the categories of the other concepts whose definitions mention it.
        self.mentions: defaultdict[str, Counter[int]] = defaultdict(Counter)
        for synset in wordnet.synsets.values():
            for word in set(re.findall("[a-z]+", synset.gloss.split('"')[0])) - set(synset.words):
                self.mentions[word][synset.category] += 1

    def best(self, word: str, most: int) -> list[Reading]:
        """Up to `most` senses, the likeliest first, and each unlike those before it."""
        readings = [reading for reading in self.readings(word) if not self.is_offensive(reading)]
        readings = [reading for reading in readings if not self.is_delicate(reading.sense)] or readings[:1]
        chosen: list[Reading] = []
        while readings and len(chosen) < most:
            best = max(readings, key=lambda reading: reading.weight)
            if chosen and best.weight < WORTH_SHOWING * chosen[0].weight:
                break
            chosen.append(best)
            # FOOL leads with its insult, but JERK does not, and so never shows it.
            readings = [other for other in readings if not is_insult(other.sense)]
            readings = [other for other in readings if other.text != best.text]
            for other in readings:
                other.weight *= self.novelty(other.sense, best.sense)
        return chosen

    def readings(self, word: str) -> Iterator[Reading]:
        roots = [(root, part) for part in PARTS for root in self.roots(word, part)]
        sources = [(word, part) for part in PARTS if (word, part) in self.wordnet.senses] + roots
        # ORBITALS is the plural of a word that WordNet has only as an adjective.
        if not sources and word.endswith("s"):
            sources = [(word[:-1], part) for part in PARTS]
        for root, part in sources:
            for sense in self.wordnet.senses.get((root, part), []):
                room = min(LONGEST, ROOM - len(word) - len(root))
                text = shorten(self.gloss(sense), room) or self.paraphrase(sense)
                weight = self.weight(sense) * (1 if root == word else FORM_SHARE[part])
                # A spelling that is a form of something is mostly that, and "the act of running" says little.
                if root == word and roots and (not sense.tags or any(uses(text, other) for other, _ in roots)):
                    weight *= 0.3
                # Only the verb can be meant by TACKED, but by TACK the noun is likelier.
                if part == "verb" and word in (root, root + "s") and (root, "noun") in self.wordnet.senses:
                    weight *= 0.3 if re.search(rf"\b{root}s?\b", text) else 1
                    weight *= 1 if sense.tags else self.use_as_verb(root)
                if text and root not in self.blocked:
                    yield Reading(sense, text, weight)

    def roots(self, word: str, part: str) -> list[str]:
        """The words that this one is a form of, as this part of speech."""
        pairs = [pair.split(":") for pair in ENDINGS[part].split()]
        regular = [
            word.removesuffix(ending) + replacement
            for ending, replacement in pairs
            if word.endswith(ending) and not word.endswith("ss")
        ]
        irregular = self.wordnet.irregular.get((word, part), [])
        if word in irregular:
            return []
        known = [root for root in regular if len(root) > 2 or root in ("go", "do", "ax", "ox", "up")]
        # Only the first regular root counts, so HOPING is from HOPE and not from HOP.
        known = [root for root in known if (root, part) in self.wordnet.senses][:1]
        roots = dict.fromkeys(irregular + known)
        return [root for root in roots if root.isalpha()]

    def gloss(self, sense: Sense) -> str:
        """Some glosses of nouns leave out their subject, as a mug's "with handle" does."""
        synset = sense.synset
        parents = self.wordnet.related(synset, "@")
        if synset.part == "noun" and parents and re.match(r"(with|having|used (?:for|to)|distinguished|produced) ", synset.gloss):
            return parents[0].words[0].replace("_", " ") + " " + synset.gloss
        return synset.gloss

    def paraphrase(self, sense: Sense) -> str:
        """Stands in for a gloss that cannot be made short."""
        parents = self.wordnet.related(sense.synset, "@")
        if sense.synset.part != "noun" or sense.rank > 0 or not parents:
            return ""
        return "a kind of " + parents[0].words[0].replace("_", " ")

    @cache
    def weight(self, sense: Sense) -> float:
        """Roughly how often the sense is meant. Tags decide where there are many, and hints where few."""
        synset = sense.synset
        # "Baseball bat" and "cricket bat" vouch for the sense of BAT that they are kinds of.
        kinds = self.wordnet.related(synset, "~")
        compounds = sum(any(name.endswith("_" + sense.word) for name in kind.words) for kind in kinds)
        weight = sense.tags**0.7 + self.hint(sense) + min(compounds, 6) / 2
        # A concept with many kinds is a basic one. A lone word brings things to mind before actions.
        weight *= 1 + min(len(kinds), 20) / 30
        if synset.part == "noun":
            weight *= 1.5 if synset.words[0] == sense.word else 1.15
        weight *= 1.4 if synset.category in (ARTIFACT, FOOD) else 1
        weight *= 0.3 if re.search("archaic|obsolete|formerly", synset.gloss) else 1
        if synset.category in (TOPS, ANIMAL, PLANT, BODY) and sense.tags:
            weight *= 2.5
        if synset.part == "noun" and self.is_derived(sense):
            return weight * 0.25
        if synset.category in (ANIMAL, PLANT):
            weight += self.weight_of_products(sense)
        return weight

    def hint(self, sense: Sense) -> float:
        """Stands in for tags, which most senses lack. It is worth about one or two of them."""
        synset = sense.synset
        hint = 2 / (1 + sense.rank) ** 0.7
        if synset.part == "noun":
            # The definitions that mention COD are of fish and food, so it is not a pod.
            mentions = self.mentions[sense.word]
            hint *= 0.5 + 2.5 * mentions[synset.category] / (mentions.total() + 3)
        # A word that is a late synonym, or that is tied to a place or a field, is seldom meant so.
        hint /= 1 + min(synset.words.index(sense.word), 4) / (2 if synset.part == "noun" else 6)
        if self.wordnet.related(synset, ";c") or self.wordnet.related(synset, ";r"):
            hint *= 0.7
        if synset.category in (ANIMAL, PLANT):
            return hint * (1.5 if sense.rank < 2 else 1)
        return hint * (0.4 if re.search(" [A-Z]", definition(synset.gloss)) else 1)

    def use_as_verb(self, word: str) -> float:
        """Near 1 if the word is often met with -ing, and near 0 if it seldom is."""
        forms = [word + "ing", word[:-1] + "ing", word + word[-1] + "ing"]
        gap = max(self.zipf.get(form, 0) for form in forms) - self.zipf.get(word, 0)
        return max(0.1, min(1.5, 4 * 10**gap))

    def is_derived(self, sense: Sense) -> bool:
        """Whether a noun's gloss leans on another sense of its word, as "the fur of an otter" does."""
        text = definition(sense.synset.gloss)
        living = self.living(sense.word)
        if living and sense not in living and PRODUCT.search(text):
            return True
        return bool(re.search(rf"\b(an?|the|any|of) {sense.word}s?($|[,)]| (or|and|in|that|used)\b)", text))

    def weight_of_products(self, sense: Sense) -> float:
        """The first living thing of a name is owed the weight of its meat, fur or wood."""
        senses = self.wordnet.senses[sense.word, "noun"]
        products = [other for other in senses if self.is_derived(other) and PRODUCT.search(other.synset.gloss)]
        if self.living(sense.word)[:1] != [sense]:
            return 0
        return sum(4 * self.weight(other) for other in products if other is not sense)

    def living(self, word: str) -> list[Sense]:
        """The senses of a noun that are whole animals or plants."""
        senses = [sense for sense in self.wordnet.senses[word, "noun"] if sense.synset.category in (ANIMAL, PLANT)]
        return [sense for sense in senses if "organism" in self.wordnet.kinds(sense.synset)]

    def novelty(self, sense: Sense, shown: Sense) -> float:
        """How much a sense adds to one that is already shown."""
        if sense.synset in self.wordnet.related(shown.synset, "+"):
            return 0.4
        if sense.synset.category == shown.synset.category:
            return 0.4 if sense.synset.part != "adj" else 0.7
        return 1

    def is_offensive(self, reading: Reading) -> bool:
        """Such a sense is never shown."""
        synset = reading.sense.synset
        usage = {word for mark in self.wordnet.related(synset, ";u") for word in mark.words}
        words = set(re.findall("[a-z]+", reading.text.lower()))
        return bool(usage & OFFENSIVE_USAGE or words & self.blocked or OFFENSIVE.search(synset.gloss))

    @cache
    def is_delicate(self, sense: Sense) -> bool:
        """A sexual, insulting or drug-taker's sense is shown only for a word that has no other."""
        synset = sense.synset
        text = synset.gloss.split('"')[0].lower()
        is_living = synset.part == "noun" and sense in self.living(sense.word)
        if SEXUAL.search(re.sub("either sex|regardless of sex", "", text)) and not is_living:
            return True
        if "street name" in text or sense.rank > 0 and self.blocked & set(synset.words):
            return True
        if synset.part == "adj" and sense.rank > 0 and SLOW_WITTED.search(text):
            return True
        if synset.category != PERSON:
            return False
        nouns = self.wordnet.senses[sense.word, "noun"]
        is_borrowed = sense.rank > 0 or any(other.synset.category in (ANIMAL, PLANT, FOOD) for other in nouns)
        is_informal = sense.rank > 0 and self.wordnet.related(synset, ";u")
        is_of_women = sense.rank > 0 and not sense.tags and re.search(r"wom[ae]n|girl", text)
        return is_borrowed and bool(is_informal or self.wordnet.kinds(synset) & UNWELCOME_PEOPLE or is_insult(sense) or is_of_women)


def is_insult(sense: Sense) -> bool:
    return sense.synset.category == PERSON and bool(INSULTING.search(definition(sense.synset.gloss)))


def uses(text: str, word: str) -> bool:
    """Whether `text` has `word` or one of its regular forms."""
    return bool(re.search(rf"\b{word.removesuffix('e')}(e|e?s|\w?ed|\w?ing)?\b", text))
