"""Written by tests/benchmarks/fit_search.py. Run it again after changing a signal."""

WEIGHTS: dict[str, tuple[float, float]] = {
    "term": (0.22, 0.12),
    "pair": (0.12, 0.28),
    "sequence": (0.12, 0.14),
    "word": (0.0, 1.0),
    "phrase": (0.4, 0.36),
    "key word": (0.33, 0.13),
    "share": (0.0, 0.0),
    "profile": (0.2, 3.45),
    "nearest": (0.0, 3.52),
    "text": (2.98, 0.0),
    "heading": (0.19, 1.37),
    "bold": (3.15, 0.0),
    "faq": (2.64, 0.0),
    "whole heading": (0.58, 0.13),
    "whole bold": (0.91, 0.0),
    "same start": (3.0, 0.62),
    "text size": (-0.02, 0.22),
    "related text": (4.33, 1.23),
    "related heading": (6.72, 1.88),
    "related bold": (1.87, 2.45),
    "alike text": (2.83, 1.85),
    "alike heading": (3.02, 1.96),
    "number": (2.22, 0.57),
    "nearby": (0.62, 0.12),
    "constant": (3.01, -3.01),
}
"""Of each signal, for a rule without example questions and for a rule with them."""
TRUST = {
    "constant": 1.13,
    "lead": 0.84,
    "share": -1.16,
    "missing": -1.23,
    "nearest": -0.14,
    "pair": 0.34,
    "strange": -0.02,
    "uncovered": -1.09,
    "taught": -0.24,
}
"""Of each ground, in the log-odds that the first rule is right."""
SURE = 0.98
