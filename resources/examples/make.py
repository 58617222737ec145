#!/usr/bin/env python3
"""Writes the bundled examples. Every figure in them is constructed; no model was asked."""

import json
import random
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Any

SEEDS = 20
RIGHT = [
    "Under section 4.2, the refund is $42.50, for the parcel that came late.",
    "Under section 4.2, the refund is $42.50, because only one parcel was late.",
    "You are owed $42.50: section 4.2 refunds the late parcel alone.",
]
WRONG = [
    "Under the general policy, the refund is $85.00, for the whole order.",
    "The general policy applies, so the refund is $85.00.",
]
CUT = "Under the terms that cover split shipments, the refund for the"
CLASSES = [
    {"name": "truncated", "passes": False, "when": {"finish_reason": "length"}},
    {"name": "cites-4.2", "passes": True, "when": {"contains": ["section 4.2", "$42.50"]}},
    {"name": "general-policy", "passes": False, "when": {"regex": "(?i)general policy"}},
]
USUAL: dict[str, Any] = {
    "model": "support-7b", "revision": "rev-A", "fingerprint": "fp_a1c9d4", "temperature": 0.7, "top_p": 0.9,
    "max_tokens": 800, "runtime": "engine 0.9", "concurrency": 1, "deterministic": False,
}
COLD = {"temperature": 0}
PINNED = {"temperature": 0, "deterministic": True}
SOME = {1, 4, 6, 9, 11, 13, 16, 18}


@dataclass
class Arm:
    name: str
    failing: set[int]
    settings: dict[str, Any] = field(default_factory=dict)
    role: str | None = None
    reference: str | None = None
    cut: set[int] = field(default_factory=set)
    changes_at: int = SEEDS


def trial(case: str, arm: Arm, seed: int, clock: datetime, draw: random.Random) -> dict[str, Any]:
    settings = USUAL | arm.settings
    fails = seed in arm.failing
    answers = WRONG if fails else RIGHT
    output = answers[0] if settings["temperature"] == 0 else random.Random(seed).choice(answers + answers[:1])
    record = {
        "case": case, "arm": arm.name, "seed": seed, "input": f"What is the refund for this {case.replace('-', ' ')}?",
        "output": CUT if seed in arm.cut else output, "finish_reason": "length" if seed in arm.cut else "stop",
        "latency_ms": round(draw.gauss(930 if fails else 780, 70) * settings["concurrency"] ** 0.3),
        "time": clock.isoformat(),
    } | settings
    if settings["concurrency"] > 1:
        shape = draw.choice([12, 16] if fails else [4, 8, 8, 12])
        record |= {"batch_shape": shape, "batch_position": draw.randrange(shape)}
    if seed >= arm.changes_at:
        record["fingerprint"] = "fp_b77e02"
    return record


def write(name: str, title: str, cases: dict[str, list[Arm]]) -> None:
    draw = random.Random(name)
    clock = datetime(2026, 3, 4, 9, 0, tzinfo=timezone.utc)
    lines = []
    for case, arms in cases.items():
        for seed in range(SEEDS):
            for arm in arms:
                clock += timedelta(seconds=draw.randint(2, 5))
                lines.append(json.dumps(trial(case, arm, seed, clock, draw), separators=(",", ":")))
    planned = [
        {key: value for key, value in (("name", arm.name), ("role", arm.role), ("reference", arm.reference)) if value}
        for arm in next(iter(cases.values()))
    ]
    plan = {"title": f"{title} (constructed example)", "written_before_trials": True, "signatures": CLASSES, "arms": planned}
    folder = Path(__file__).parent
    (folder / f"{name}.jsonl").write_text("\n".join(lines) + "\n")
    (folder / f"{name}.plan.json").write_text(json.dumps(plan, indent=2) + "\n")


def spread(failing: set[int], cut: set[int]) -> list[Arm]:
    return [
        Arm("baseline", failing),
        Arm("deterministic", failing & {6}, COLD),
        Arm("narrow", failing & {4, 6, 18}, {"top_p": 0.5}, cut=cut),
    ]


def main() -> None:
    write("sampling-spread", "The refund answer flickers", {
        "split-shipment": spread(SOME, {13}),
        "damaged-item": spread({0, 4, 7, 12, 15, 18}, set()),
        "gift-card": spread({3, 10, 18}, set()),
        "late-delivery": spread({8}, set()),
        "wrong-size": spread(set(), set()),
    })
    write("two-answers", "Two refunds survive temperature 0", {"split-shipment": [
        Arm("baseline", SOME, {"deterministic": True}),
        Arm("deterministic", {0, 1, 4, 7, 9, 11, 13, 16, 18}, PINNED),
    ]})
    write("serving-plumbing", "The refund is wrong under load", {"split-shipment": [
        Arm("baseline", set(), COLD),
        Arm("busy", SOME | {2, 19}, COLD | {"concurrency": 16}, "path"),
        Arm("solo-pinned", set(), PINNED, "control"),
        Arm("busy-pinned", set(), PINNED | {"concurrency": 16}, "path-pinned", "solo-pinned"),
        Arm("rev-b", set(), PINNED | {"revision": "rev-B", "fingerprint": "fp_b77e02"}, "revision", "solo-pinned"),
    ]})
    write("version-drift", "The refund went wrong on Wednesday", {"split-shipment": [
        Arm("baseline", {4, 11}, {"deterministic": True}),
        Arm("rev-b", SOME | {0, 2, 7, 19}, {"deterministic": True, "revision": "rev-B", "fingerprint": "fp_b77e02"}, "revision"),
    ]})
    write("fingerprint-change", "The backend changed in mid-series", {"split-shipment": [
        Arm("baseline", {4, 12, 13, 15, 16, 18, 19}, changes_at=12),
        Arm("deterministic", set(), COLD),
    ]})


if __name__ == "__main__":
    main()
