"""Where the referee keeps things between commands."""

import os
from pathlib import Path


def data_folder() -> Path:
    if chosen := os.environ.get("REFEREE_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("ascension-pnp", appauthor=False)
