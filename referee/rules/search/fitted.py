"""Written by tests/benchmarks/fit_search.py. Run it again after changing a signal."""

WEIGHTS: dict[str, tuple[float, float]] = {
    "term": (0.25, 0.12),
    "pair": (0.07, 0.27),
    "sequence": (0.11, 0.15),
    "word": (0.0, 0.99),
    "phrase": (0.36, 0.37),
    "key word": (0.43, 0.1),
    "share": (0.0, 0.0),
    "profile": (0.0, 3.78),
    "nearest": (0.0, 3.58),
    "text": (3.12, 0.0),
    "heading": (0.02, 1.55),
    "bold": (3.5, 0.09),
    "faq": (2.61, 0.0),
    "whole heading": (0.73, 0.12),
    "whole bold": (0.79, 0.0),
    "same start": (2.85, 0.7),
    "text size": (-0.11, 0.2),
    "related text": (4.03, 1.08),
    "related heading": (6.43, 1.88),
    "related bold": (2.21, 2.01),
    "alike text": (2.74, 1.95),
    "alike heading": (3.5, 2.03),
    "number": (2.23, 0.69),
    "nearby": (0.53, 0.13),
    "constant": (2.81, -2.81),
}
"""Of each signal, for a rule without example questions and for a rule with them."""
TRUST = {
    "constant": 1.34,
    "lead": 0.85,
    "share": -1.32,
    "missing": -1.37,
    "nearest": -0.13,
    "pair": 0.37,
    "strange": -0.09,
    "uncovered": -1.18,
    "taught": -0.35,
}
"""Of each ground, in the log-odds that the first rule is right."""
SURE = 0.981
