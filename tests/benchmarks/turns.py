"""Measure `referee judge` on labelled turns.

    python tests/benchmarks/turns.py FILE.jsonl

Each line of the file is {"game", "turn", "legal", "honour"}.
"""

import json
import sys
from collections import Counter
from functools import cache
from pathlib import Path

from generator.common.problems import UserError
from referee.games.godslayer.judge.judgement import Judgement
from referee.loading import load_edition


def main() -> None:
    cases = [json.loads(line) for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()]
    edition, counts = cache(load_edition), Counter()
    for case in cases:
        try:
            judged = Judgement(edition(case["game"]), case["turn"])
        except UserError:
            continue
        is_legal = judged.refusal is None
        is_right = is_legal == case["legal"] and (not is_legal or judged.totals[-1].honour == case["honour"])
        counts.update(
            {"read": 1, "right": is_right, "sure": judged.is_sure, "wrong and sure": judged.is_sure > is_right}
        )
    for name, count in counts.items():
        print(f"{name:16}{count:4} of {len(cases)}")


if __name__ == "__main__":
    main()
