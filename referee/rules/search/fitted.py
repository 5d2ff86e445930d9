"""Written by tests/benchmarks/fit_search.py. Run it again after changing a signal."""

WEIGHTS: dict[str, tuple[float, float]] = {
    "term": (0.07, 0.13),
    "pair": (0.14, 0.29),
    "sequence": (0.07, 0.13),
    "word": (0.05, 0.97),
    "phrase": (0.54, 0.38),
    "key word": (0.3, 0.1),
    "share": (0.0, 0.0),
    "profile": (0.0, 3.37),
    "nearest": (0.0, 3.5),
    "text": (3.13, 0.0),
    "heading": (0.0, 1.27),
    "bold": (3.49, 0.0),
    "whole heading": (0.42, 0.0),
    "whole bold": (0.82, 0.0),
    "same start": (0.33, 0.12),
    "text size": (-0.01, 0.28),
    "related text": (5.41, 1.35),
    "related heading": (7.83, 2.23),
    "related bold": (1.61, 2.2),
    "constant": (3.29, -3.29),
}
"""Of each signal, for a rule without example questions and for a rule with them."""
TRUST = {
    "constant": 1.45,
    "lead": 0.83,
    "share": -1.5,
    "missing": -1.49,
    "nearest": -0.2,
    "pair": 0.4,
    "strange": -0.26,
    "uncovered": -0.8,
    "taught": -0.26,
}
"""Of each ground, in the log-odds that the first rule is right."""
SURE = 0.98
