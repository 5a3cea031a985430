"""Reads WordNet's database files, which wndb(5) describes."""
import re
from dataclasses import dataclass
from pathlib import Path

PARTS = ["noun", "verb", "adj", "adv"]
# The lexicographer files that the ranking asks about, by their numbers in lexnames(5).
TOPS, ANIMAL, ARTIFACT, BODY, FOOD, PERSON, PLANT = 3, 5, 6, 8, 13, 18, 20


@dataclass(eq=False)
class Synset:
    """One concept, and the words that can name it."""

    part: str
    category: int
    words: list[str]
    gloss: str
    # Each is a symbol of wninput(5), and the part and offset of its target.
    pointers: list[tuple[str, str, str]]


@dataclass(eq=False)
class Sense:
    """One word's use for one concept."""

    word: str
    synset: Synset
    # Its place, from 0, among the word's senses in this part of speech.
    rank: int
    # How often it occurs in the texts that WordNet's authors tagged.
    tags: int


def rows(path: Path) -> list[str]:
    """The lines of a file, without its licence."""
    return [line for line in path.read_text(encoding="latin-1").splitlines() if not line.startswith(" ")]


def parse_synset(part: str, line: str) -> Synset:
    head, gloss = line.split(" | ", 1)
    _, category, _, count, *rest = head.split()
    end = 2 * int(count, 16)
    words = [re.sub(r"\(.*", "", word) for word in rest[:end:2]]
    fields = rest[end + 1 : end + 1 + 4 * int(rest[end])]
    parts = {"n": "noun", "v": "verb", "a": "adj", "s": "adj", "r": "adv"}
    pointers = [(fields[at], parts[fields[at + 2]], fields[at + 1]) for at in range(0, len(fields), 4)]
    return Synset(part, int(category), words, gloss.strip(), pointers)


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets = {
            (part, line[:8]): parse_synset(part, line) for part in PARTS for line in rows(folder / f"data.{part}")
        }
        # Irregular forms, such as GEESE, with their roots.
        self.irregular = {
            (form, part): roots for part in PARTS for form, *roots in map(str.split, rows(folder / f"{part}.exc"))
        }
        tags: dict[tuple[str, str, int], int] = {}
        for key, number, count in map(str.split, rows(folder / "cntlist.rev")):
            word, rest = key.split("%")
            part = [*PARTS, "adj"][int(rest[0]) - 1]
            tags[word, part, int(number) - 1] = int(count)
        self.senses: dict[tuple[str, str], list[Sense]] = {}
        for part in PARTS:
            for word, _, count, *rest in map(str.split, rows(folder / f"index.{part}")):
                synsets = [self.synsets[part, offset] for offset in rest[-int(count) :]]
                # A capital makes it a name, which is not the word that was played.
                ranked = [(rank, synset) for rank, synset in enumerate(synsets) if word in synset.words]
                if ranked:
                    self.senses[word, part] = [
                        Sense(word, synset, place, tags.get((word, part, rank), 0))
                        for place, (rank, synset) in enumerate(ranked)
                    ]

    def related(self, synset: Synset, symbol: str) -> list[Synset]:
        return [self.synsets[part, offset] for other, part, offset in synset.pointers if other == symbol]

    def kinds(self, synset: Synset) -> set[str]:
        """The names of the concept, and of all that it is a kind of."""
        return set(synset.words).union(*map(self.kinds, self.related(synset, "@")))
