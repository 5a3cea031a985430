"""How often English words are used, by wordfreq."""
import gzip
from pathlib import Path

import msgpack


def zipf_frequencies(packages: Path) -> dict[str, float]:
    """Each word's place on the Zipf scale, where 3 is once in a million words and 4 is ten times."""
    with gzip.open(packages / "wordfreq/data/large_en.msgpack.gz") as file:
        # After a header, the file lists the words of each hundredth of a unit, from 9 downwards.
        _, *bands = msgpack.load(file)
    return {word: 9 - index / 100 for index, band in enumerate(bands) for word in band}
