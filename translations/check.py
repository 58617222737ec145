#!/usr/bin/env python3
"""Fails if a translation is unfinished, or lacks a placeholder or the words that every pass@k must carry."""

import re
import sys
from pathlib import Path
from xml.etree import ElementTree

PLACEHOLDER = re.compile(r"%[1-9n]|\(\*[^)]*\)|--[a-z][a-z-]+")
CEILING = "selection ceiling"


def faults_in(catalogue: Path) -> list[str]:
    messages: dict[str, list[str]] = {}
    faults = []
    for message in ElementTree.parse(catalogue).iter("message"):
        source, translation = message.findtext("source", ""), message.find("translation")
        if translation is None or translation.get("type") == "unfinished":
            faults.append(f"unfinished: {source}")
        else:
            messages[source] = [form.text or "" for form in translation] or [translation.text or ""]
    ceiling = messages.get(CEILING, [CEILING])[0]
    for source, forms in messages.items():
        if any(not form or set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(source)) for form in forms):
            faults.append(f"its placeholders or options differ: {source}")
        if CEILING in source and any(ceiling not in form for form in forms):
            faults.append(f"it lacks “{ceiling}”: {source}")
    print(f"{catalogue.name}: {len(messages)} translated, {len(faults)} faults")
    return faults


if __name__ == "__main__":
    sys.exit("\n".join(fault for path in sorted(Path(__file__).parent.glob("*.ts")) for fault in faults_in(path)) or None)
