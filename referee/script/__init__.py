"""What a designer's play.py works with. A script needs no import, but these types let an editor complete its words:

from referee.script import Player, Table

def turn(table: Table, player: Player): ...
"""

from referee.script.piles import Card, Pile
from referee.script.table import Player, Table

__all__ = ["Card", "Pile", "Player", "Table"]
