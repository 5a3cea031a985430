#!/usr/bin/env python3
"""Writes meanings.bin from WordNet, for the words of accepted.txt. build.sh runs it."""
import struct
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

from frequency import zipf_frequencies
from senses import Ranker
from wordnet import WordNet

BLOCK_BYTES = 32_000
# Rare words seldom have three senses that anyone knows.
SENSES_OF_COMMON_WORDS = 3
SENSES_OF_RARE_WORDS = 2


def lines(path: str) -> list[str]:
    return Path(path).read_text().splitlines()


def entries(ranker: Ranker, words: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Each word that has a meaning, with its senses."""
    common = set(lines("common.txt"))
    written = [line.split(" ", 1) for line in lines("own/missing.txt") + lines("own/mended.txt")]
    own = {word: text.split("; ") for word, text in written}
    for word in words:
        if word in own:
            yield word, own[word]
            continue
        best = ranker.best(word, SENSES_OF_COMMON_WORDS if word in common else SENSES_OF_RARE_WORDS)
        senses = [(reading.sense.word, reading.text) for reading in best]
        # A plural follows its singular, where that has a meaning of our own.
        if word.endswith("s") and word[:-1] in own and all(root == word[:-1] for root, _ in senses):
            senses = [(word[:-1], text) for text in own[word[:-1]]]
        if senses:
            yield word, [text if root == word else f"{root}={text}" for root, text in senses]


def packed(block: list[str]) -> bytes:
    first = block[0].split("|")[0].encode()
    packer = zlib.compressobj(9, wbits=-15, memLevel=9)
    data = packer.compress("".join(block).encode("ascii")) + packer.flush()
    return bytes([len(first)]) + first + struct.pack("<H", len(data)) + data


def main() -> None:
    blocked = set(lines("blocklist.txt"))
    ranker = Ranker(WordNet(Path(sys.argv[1])), zipf_frequencies(Path(sys.argv[2])), blocked)
    blocks: list[list[str]] = []
    size = BLOCK_BYTES
    for word, senses in entries(ranker, [word for word in lines("accepted.txt") if word not in blocked]):
        if size >= BLOCK_BYTES:
            blocks.append([])
            size = 0
        blocks[-1].append("|".join([word, *senses]) + "\n")
        size += len(blocks[-1][-1])
    Path("meanings.bin").write_bytes(b"".join(map(packed, blocks)))


if __name__ == "__main__":
    main()
