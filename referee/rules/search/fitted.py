"""Written by tests/benchmarks/fit_search.py. Run it again after changing a signal."""

WEIGHTS: dict[str, tuple[float, float]] = {
    "term": (0.24, 0.11),
    "pair": (0.09, 0.29),
    "sequence": (0.07, 0.14),
    "word": (0.0, 1.0),
    "phrase": (0.38, 0.36),
    "key word": (0.38, 0.11),
    "share": (0.0, 0.0),
    "profile": (0.25, 3.72),
    "nearest": (0.0, 3.47),
    "text": (3.11, 0.0),
    "heading": (0.09, 1.4),
    "bold": (3.26, 0.0),
    "faq": (2.67, 0.0),
    "whole heading": (0.69, 0.13),
    "whole bold": (0.84, 0.0),
    "same start": (2.95, 0.62),
    "text size": (-0.08, 0.22),
    "related text": (4.01, 1.19),
    "related heading": (6.39, 1.83),
    "related bold": (2.16, 2.33),
    "alike text": (2.75, 1.91),
    "alike heading": (3.46, 1.94),
    "number": (2.22, 0.55),
    "nearby": (0.61, 0.15),
    "constant": (3.0, -3.0),
}
"""Of each signal, for a rule without example questions and for a rule with them."""
TRUST = {
    "constant": 1.3,
    "lead": 0.86,
    "share": -1.26,
    "missing": -1.38,
    "nearest": -0.1,
    "pair": 0.33,
    "strange": -0.05,
    "uncovered": -1.13,
    "taught": -0.31,
}
"""Of each ground, in the log-odds that the first rule is right."""
SURE = 0.982
