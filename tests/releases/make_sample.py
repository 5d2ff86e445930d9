"""Keep what a release stores, for test_stored_files.py: python tests/releases/make_sample.py FOLDER_OF_ITS_COMMANDS

The archive holds a user's folder, the referee's data in `referee/`, and in `answers.json` what that release then said.
Only copies are played, and the cache is left out: both would hold the path that the bundled games were installed at.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
CARDS = "Name;Qty;Type;Cost;Text;Attack\nŁowca;3;Hero;2;**Hunt:** deal 2 [sword].;1\nBog Troll;2;Monster;4;Heals.;5\n"
GAMES = ["my-tower", "my-godslayer", "my-alliances", "our-alliances", "starter", "from-sheet", "cards.csv"]
COPIES = """
pnp new my-tower --from tower
pnp new my-godslayer --from godslayer
pnp new my-alliances --from alliances
pnp new our-alliances --from alliances
pnp new starter
pnp new from-sheet --from cards.csv
"""
EDITS = [
    ("our-alliances/game.yaml", "extends: godslayer", "extends: ../my-godslayer"),
    ("my-godslayer/game.yaml", "pool_per_player: 30", "pool_per_player: 20"),
]
USE = """
pnp build starter --ink low
pnp export png starter --dpi 30 --ink low
pnp build cards.csv --backs none
referee new my-godslayer North South
referee honour North 4
referee defeat South wind tyrant
referee count North 23
referee count South "3 mystic, avatar golem"
referee finish
referee ruling add "Shuffle it back in." --question "What if a card is dropped on the floor?"
referee new our-alliances North+South East+West
referee honour South 5
referee new my-tower Red Blue --moves
referee move 1
referee move 1
referee roll 3
referee ruling add "Roll it again." --question "What if a die falls off the table?" --game tower
referee ruling add "The youngest fetches them." --question "Who fetches the snacks?" --all-games
referee ruling add "No phones." --question "May I use my phone?" --all-games
referee ruling remove R4
referee new my-tower Red Blue --house exact-roll
referee score Blue 2
referee new starter Łowca Zoë
referee score Łowca 3
referee clock pause
referee score Zoë 4
referee undo
"""
QUESTIONS = [
    "referee history --json",
    "referee status --json",
    "referee export 1 --json",
    "referee ruling list --json",
    *(f"pnp list {game} --json" for game in GAMES),
]


def anonymous(entry):
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry


def main(commands):
    def run(line):
        name, *arguments = shlex.split(line)
        environment = os.environ | {"REFEREE_HOME": "referee"}
        return subprocess.check_output([commands / name, *arguments], encoding="utf-8", env=environment)

    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        Path("cards.csv").write_text(CARDS, "utf-8")
        for line in COPIES.strip().splitlines():
            run(line)
        for file, old, new in EDITS:
            Path(file).write_text(Path(file).read_text("utf-8").replace(old, new), "utf-8")
        for line in USE.strip().splitlines():
            run(line)
        shutil.rmtree("referee/search-cache")
        Path("answers.json").write_text(json.dumps({line: json.loads(run(line)) for line in QUESTIONS}), "utf-8")
        with tarfile.open(HERE / f"{run('pnp --version').split()[-1]}.tar.xz", "w:xz") as archive:
            for each in sorted(Path().iterdir()):
                archive.add(each, filter=anonymous)
        os.chdir(HERE)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
