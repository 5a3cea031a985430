#!/usr/bin/env python3
"""Writes the notices that must go with a binary: those of the word lists, and of every crate in it.

    .github/notices.py FILE
"""
import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
IS_NOTICE = re.compile("licen[cs]e|copying|copyright|notice", re.IGNORECASE)


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT, encoding="utf-8")


def notices_in(folder: Path) -> list[str]:
    files = sorted(path for path in folder.rglob("*") if path.is_file() and path.suffix != ".rs")
    named = [path for path in files if IS_NOTICE.search(str(path.relative_to(folder)))]
    return [path.read_text(encoding="utf-8", errors="replace").strip() for path in named]


def main(output: Path) -> None:
    # Each text is written once, under the names of all that it covers.
    covered: dict[str, list[str]] = {}
    for text in notices_in(ROOT / "dict"):
        covered.setdefault(text, []).append("Blockcade's words and meanings")

    tree = cargo("tree", "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    crates = []
    for crate in json.loads(cargo("metadata", "--format-version", "1"))["packages"]:
        name, version = crate["name"], crate["version"]
        if crate["source"] is None or (name, f"v{version}") not in linked:
            continue
        source = f"https://crates.io/crates/{name}/{version}"
        crates.append(f"{name} {version}: {crate['license']}. Source: {source}")
        authors = ", ".join(crate["authors"]) or f"the authors of {name}"
        unstated = f"By {authors}, under {crate['license']}: see https://spdx.org/licenses/"
        for text in notices_in(Path(crate["manifest_path"]).parent) or [unstated]:
            covered.setdefault(text, []).append(name)

    parts = ["Blockcade contains these crates.\n\n" + "\n".join(crates)]
    parts += [f"For {', '.join(dict.fromkeys(names))}:\n\n{text}" for text, names in covered.items()]
    output.write_text(f"\n\n{'=' * 80}\n".join(parts) + "\n", encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
