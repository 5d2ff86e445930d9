import subprocess
import sys

import pytest

from tests.support.table import play


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "file"),
    [
        (["ruling", "add", "Ties stand.", "--game", "tower"], "1.json"),
        (["serve", "--no-open", "--port", "0"], "page-secret"),
    ],
)
def test_a_full_disk_is_reported_with_the_file_that_could_not_be_written(referee_home, command, file):
    resource = pytest.importorskip("resource")
    play("rule 1.1 --game tower")  # It fills the cache, which makes the command quick.
    result = subprocess.run(
        [sys.executable, "-m", "referee", *command],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (5, 5)),
        capture_output=True,
        encoding="utf-8",
    )
    assert (result.returncode, result.stderr.startswith(str(referee_home))) == (1, True)
    assert f"{file}: File too large." in result.stderr
