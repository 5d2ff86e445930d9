"""Written by tests/benchmarks/fit_search.py. Run it again after changing a signal."""

WEIGHTS: dict[str, tuple[float, float]] = {
    "term": (0.06, 0.16),
    "pair": (0.16, 0.27),
    "sequence": (0.06, 0.17),
    "word": (0.05, 0.92),
    "phrase": (0.52, 0.38),
    "key word": (0.32, 0.16),
    "share": (0.0, 0.0),
    "profile": (0.0, 2.55),
    "nearest": (0.0, 3.42),
    "text": (3.04, 0.0),
    "heading": (0.0, 1.32),
    "bold": (3.36, 0.0),
    "whole heading": (0.44, 0.07),
    "whole bold": (0.71, 0.0),
    "same start": (0.21, 0.09),
    "text size": (0.04, 0.37),
    "related text": (5.23, 1.25),
    "related heading": (7.77, 2.44),
    "related bold": (1.5, 2.31),
    "constant": (3.16, -3.16),
}
"""Of each signal, for a rule without example questions and for a rule with them."""
TRUST = {
    "constant": 0.0,
    "lead": 0.79,
    "share": -0.35,
    "nearest": -0.05,
    "pair": 0.46,
    "strange": -0.34,
    "uncovered": -0.53,
    "taught": -0.31,
}
"""Of each ground, in the log-odds that the first rule is right."""
SURE = 0.95
