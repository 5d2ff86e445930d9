"""The most that a game may ask for. docs/figures.md lists these for users."""

CARDS = 20_000
BOARDS = 50
"""The most boards in a game, and also the most copies of one board."""
FILE_BYTES = 20_000_000
FOLDERS = 5_000
"""In `layouts`, or in a game that is copied. Links can make a few folders into millions."""
NESTING = 40
VALUES = 1_000_000
"""In one YAML file, with its aliases written out."""
FIELDS = 500
"""On a card, or columns in a sheet."""
FIELD_CHARACTERS = 10_000
PIXELS = 100_000_000
SIDE_MM = 2_000
SMALLEST_SIDE_MM = 5
STEPS = 100_000
"""The work that a template, or a game's layouts together, may do. An element or a turn of a loop is one step."""
STEPS_A_COMPONENT = 1_000
"""Each card, piece or board adds this many steps to the budget."""
SCENE_LAYERS = 6
EXPRESSION_CHARACTERS = 100_000
EXPRESSION_NUMBER = 10**15
TEMPLATE_CHARACTERS = 1_000_000
RULEBOOK_CHARACTERS = 500_000
"""In all of its blocks, their keys included: about 100 pages."""
MARKDOWN_CHARACTERS = 300_000
MARKDOWN_BRACKETS = 15_000
"""Each [ may start a link, and is slow to parse."""
MARKDOWN_BLOCKS = 3_000
"""Paragraphs, headings, items, pictures and rows of tables."""
TABLE_COLUMNS = 20

CSV_LINES = 1_100_000
"""A sheet saved with every one of its empty rows has 1,048,576."""
SHEET_ROWS = 100_000
"""The most rows in use on a workbook's sheet."""
WORKBOOK_BYTES = 200_000_000
"""A workbook's size once it is unpacked."""
WORKBOOK_PARTS = 5_000
WORKBOOK_TAGS = 2_500_000
WORKBOOK_STYLE_TAGS = 200_000
"""Styles are far slower to read than cells."""
