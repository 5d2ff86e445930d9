"""Written by tests/benchmarks/fit_search.py. Run it again after changing a signal."""

WEIGHTS: dict[str, tuple[float, float]] = {
    "term": (0.07, 0.15),
    "pair": (0.14, 0.28),
    "sequence": (0.1, 0.14),
    "word": (0.04, 0.96),
    "phrase": (0.54, 0.39),
    "key word": (0.32, 0.1),
    "share": (0.0, 0.0),
    "profile": (0.0, 3.4),
    "nearest": (0.0, 3.59),
    "text": (3.09, 0.0),
    "heading": (0.0, 1.32),
    "bold": (3.56, 0.0),
    "whole heading": (0.45, 0.02),
    "whole bold": (0.83, 0.0),
    "same start": (0.2, 0.24),
    "text size": (-0.01, 0.24),
    "related text": (5.32, 1.3),
    "related heading": (7.94, 2.25),
    "related bold": (1.74, 2.3),
    "constant": (3.14, -3.14),
}
"""Of each signal, for a rule without example questions and for a rule with them."""
TRUST = {
    "constant": 1.49,
    "lead": 0.85,
    "share": -1.53,
    "missing": -1.52,
    "nearest": -0.15,
    "pair": 0.37,
    "strange": -0.31,
    "uncovered": -0.89,
    "taught": -0.28,
}
"""Of each ground, in the log-odds that the first rule is right."""
SURE = 0.98
