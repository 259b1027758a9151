"""The rule cases in this folder, each played through `fivefoot run --json`.

A case is a scenario whose steps may carry `expect`, which names only what matters: keys of the step's result or its
answer, a creature's id, or `attacks`, `saves` and `checks`. A number given for a list is its length.
"""

import json
import tomllib
from pathlib import Path

import pytest

from game.cli.main import main

FIELD = "\n".join(["." * 110] * 20)
CASES = [
    pytest.param(case, id=f"{file.stem}: {case['title']}")
    for file in sorted(Path(__file__).parent.glob("*.toml"))
    for case in tomllib.loads(file.read_text(encoding="utf-8"))["case"]
]


def shaped_like(expected, actual):
    """The part of `actual` that `expected` speaks of, so that a failure shows as a small difference."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        return {key: shaped_like(expected[key], actual[key]) for key in expected if key in actual}
    if isinstance(actual, list) and isinstance(expected, int):
        return len(actual)
    if isinstance(actual, list) and len(actual) == len(expected):
        return list(map(shaped_like, expected, actual))
    return "null" if actual is None else round(actual, 4) if isinstance(actual, float) else actual


@pytest.mark.parametrize("case", CASES)
def test_ruling(case, tmp_path, capsys):
    steps = [{key: value for key, value in step.items() if key != "expect"} for step in case["steps"]]
    path = tmp_path / "case.json"
    path.write_text(json.dumps({"grid": FIELD, "order": list(case["creatures"]), "seed": 1, **case, "steps": steps}))
    assert main(["run", str(path), "--json"]) == 0
    for step, result in zip(case["steps"], json.loads(capsys.readouterr().out)["steps"], strict=True):
        rolls = {f"{kind}s": [r for r in result["rolls"] if r["kind"] == kind] for kind in ("attack", "save", "check")}
        expected = {"ok": True} | step.get("expect", {})
        assert shaped_like(expected, result | result["creatures"] | result.get("answer", {}) | rolls) == expected, step
        assert result["text"]
