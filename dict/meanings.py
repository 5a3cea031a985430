#!/usr/bin/env python3
"""Writes meanings.bin from WordNet, for the words of accepted.txt. build.sh runs it."""
import re
import struct
import sys
import zlib
from collections import Counter
from pathlib import Path

WORDNET = Path(sys.argv[1])
PARTS = ["noun", "verb", "adj", "adv"]
# With its word and that word's root, a meaning must fit two lines of the smallest window.
ROOM = 106
BLOCK = 32_000
# Endings that make forms of a word, each with what it replaces.
ENDINGS = {
    "noun": "s: ses:s xes:x zes:z ches:ch shes:sh oes:o men:man ies:y",
    "verb": "s: ies:y es:e es: ied:y ed:e ed: ing:e ing:",
    "adj": "er:e est:e er: est: ier:y iest:y",
    "adv": "",
}
# WordNet's marks of usage: ethnic slur, obscenity and disparagement.
OFFENSIVE = {"ethnic_slur", "obscenity", "disparagement"}


def rows(path):
    lines = Path(path).read_text(encoding="latin-1").splitlines()
    return [line for line in lines if not line.startswith(" ")]


ACCEPTED, BLOCKED = rows("accepted.txt"), set(rows("blocklist.txt"))


def shorten(gloss, room):
    """The definition without its examples, and without its asides if it is too long."""
    text = re.split(r'[;:,]? *"|; ', gloss)[0].replace("`", "'").replace("|", "/").strip(" ;:,")
    if len(text) > room or text.count("(") != text.count(")"):
        text = re.sub(r" *\([^)]*(\)|$)", "", text).strip()
    if len(text) > room:
        text = text[: room - 2].rsplit(" ", 1)[0].rstrip(",") + "..."
    return text


def first_senses():
    """For each word and part of speech, its first fit sense and how often that part is met."""
    met = Counter()
    for line in rows(WORDNET / "cntlist.rev"):
        key, _, count = line.split()
        word, rest = key.split("%")
        met[word, PARTS[[0, 1, 2, 3, 2][int(rest[0]) - 1]]] += int(count)
    synsets = {part: {line[:8]: line for line in rows(WORDNET / f"data.{part}")} for part in PARTS}
    marks = [f";u {at} n" for at, line in synsets["noun"].items() if OFFENSIVE & set(line.split("|")[0].split())]
    senses = {}
    for part in PARTS:
        for line in rows(WORDNET / f"index.{part}"):
            word, _, count, *rest = line.split()
            for offset in rest[-int(count) :] if word.isalpha() and word not in BLOCKED else []:
                head, gloss = synsets[part][offset].split(" | ", 1)
                text = shorten(gloss, ROOM - 2 * len(word))
                # A capital makes it a name, which is not the word that was played.
                is_name = word not in re.split(r"[ (]", head)[4:]
                is_offensive = any(mark in head for mark in marks)
                if text and not (is_name or is_offensive or BLOCKED & set(re.findall("[a-z]+", text.lower()))):
                    senses[word, part] = (met[word, part], text)
                    break
    return senses


def roots(word, part, irregular):
    yield from irregular[part].get(word, [])
    for ending, replacement in (pair.split(":") for pair in ENDINGS[part].split()):
        if word.endswith(ending) and not (ending == "s" and word.endswith("ss")):
            yield word.removesuffix(ending) + replacement


def entries():
    """Each word's senses, or for a form its root and the sense that it takes there."""
    senses = first_senses()
    irregular = {
        part: {line.split()[0]: line.split()[1:] for line in rows(WORDNET / f"{part}.exc")} for part in PARTS
    }
    own, forms = {}, {}
    for line in rows("own/meanings.txt"):
        word, text = line.split(" ", 1)
        own[word] = [text]
    for word in (word for word in ACCEPTED if word not in BLOCKED and word not in own):
        commonest = lambda keys: max(keys, key=lambda key: senses[key][0], default=None)
        direct = commonest([(word, part) for part in PARTS if (word, part) in senses])
        known = [[(root, part) for root in roots(word, part, irregular) if (root, part) in senses] for part in PARTS]
        root = commonest([keys[0] for keys in known if keys and keys[0][0] != word])
        # RAN and CATS are forms, whatever else they are; MORNING is a word of its own.
        if direct and (not root or senses[direct][0] >= min(senses[root][0], 1 + senses[root][0] // 20)):
            own[word] = [senses[direct][1]]
        elif root:
            forms[word] = root
        elif word.endswith("s") and word[:-1] in own:
            forms[word] = (word[:-1], None)
    lines = {}
    for word, (root, part) in forms.items():
        listed = own.setdefault(root, [])
        text = senses[root, part][1] if part else listed[0]
        if text not in listed:
            listed.append(text)
        shared = next((at for at, (a, b) in enumerate(zip(word, root)) if a != b), min(len(word), len(root)))
        lines[word] = f"={len(word) - shared},{root[shared:]},{listed.index(text)}"
    lines.update((word, "|".join(texts)) for word, texts in own.items())
    return sorted(lines.items())


def write(lines):
    with open("meanings.bin", "wb") as out:
        while lines:
            first, block = lines[-1][0], ""
            while lines and len(block) < BLOCK:
                block += "%s %s\n" % lines.pop()
            packer = zlib.compressobj(9, wbits=-15, memLevel=9)
            packed = packer.compress(block.encode("ascii", "ignore")) + packer.flush()
            out.write(bytes([len(first)]) + first.encode() + struct.pack("<H", len(packed)) + packed)


write(entries()[::-1])
