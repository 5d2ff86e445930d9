"""Written by tests/benchmarks/fit_search.py. Run it again after changing a signal."""

WEIGHTS: dict[str, tuple[float, float]] = {
    "term": (0.07, 0.12),
    "pair": (0.12, 0.27),
    "sequence": (0.07, 0.16),
    "word": (0.03, 0.97),
    "phrase": (0.52, 0.38),
    "key word": (0.31, 0.13),
    "share": (0.0, 0.0),
    "profile": (0.0, 2.86),
    "nearest": (0.0, 3.61),
    "text": (3.25, 0.0),
    "heading": (0.0, 1.03),
    "bold": (3.58, 0.0),
    "whole heading": (0.44, 0.13),
    "whole bold": (0.84, 0.0),
    "same start": (0.31, 0.0),
    "text size": (-0.02, 0.32),
    "related text": (5.41, 1.25),
    "related heading": (7.78, 2.28),
    "related bold": (1.65, 2.27),
    "constant": (3.06, -3.06),
}
"""Of each signal, for a rule without example questions and for a rule with them."""
TRUST = {
    "constant": -0.04,
    "lead": 0.81,
    "share": -0.3,
    "nearest": -0.03,
    "pair": 0.45,
    "strange": -0.26,
    "uncovered": -0.5,
    "taught": -0.34,
}
"""Of each ground, in the log-odds that the first rule is right."""
SURE = 0.95
