"""Written by tests/benchmarks/fit_search.py. Run it again after changing a signal."""

WEIGHTS: dict[str, tuple[float, float]] = {
    "term": (0.25, 0.12),
    "pair": (0.07, 0.27),
    "sequence": (0.11, 0.15),
    "word": (0.0, 0.99),
    "phrase": (0.36, 0.37),
    "key word": (0.43, 0.1),
    "share": (0.0, 0.0),
    "profile": (0.0, 3.85),
    "nearest": (0.0, 3.58),
    "text": (3.11, 0.0),
    "heading": (0.01, 1.56),
    "bold": (3.52, 0.07),
    "faq": (2.6, 0.0),
    "whole heading": (0.74, 0.12),
    "whole bold": (0.77, 0.0),
    "same start": (2.84, 0.69),
    "text size": (-0.11, 0.2),
    "related text": (4.03, 1.08),
    "related heading": (6.44, 1.87),
    "related bold": (2.21, 1.97),
    "alike text": (2.74, 1.94),
    "alike heading": (3.5, 2.02),
    "number": (2.23, 0.69),
    "nearby": (0.52, 0.14),
    "constant": (2.81, -2.81),
}
"""Of each signal, for a rule without example questions and for a rule with them."""
TRUST = {
    "constant": 1.31,
    "lead": 0.84,
    "share": -1.29,
    "missing": -1.37,
    "nearest": -0.1,
    "pair": 0.35,
    "strange": -0.08,
    "uncovered": -1.14,
    "taught": -0.35,
}
"""Of each ground, in the log-odds that the first rule is right."""
SURE = 0.98
