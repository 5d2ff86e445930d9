"""The most that a game may ask for. docs/figures.md lists these for users."""

CARDS = 20_000
FILE_BYTES = 20_000_000
NESTING = 40
VALUES = 1_000_000
"""In one YAML file, with its aliases written out."""
FIELD_CHARACTERS = 10_000
PIXELS = 100_000_000
SIDE_MM = 2_000
SMALLEST_SIDE_MM = 5
STEPS = 100_000
"""The work that a template, or a game's layouts together, may do. An element or a turn of a loop is one step."""
STEPS_A_COMPONENT = 1_000
"""Each card, piece or board adds this many."""
EXPRESSION_CHARACTERS = 100_000
EXPRESSION_NUMBER = 10**15
TEMPLATE_CHARACTERS = 1_000_000
RULEBOOK_CHARACTERS = 500_000
"""In all of its blocks, their keys included: about 100 pages."""
