import shutil

import pytest

from tests.support.referee import referee


@pytest.fixture(scope="session")
def built_indexes(tmp_path_factory):
    home = tmp_path_factory.mktemp("indexes")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("REFEREE_HOME", str(home))
        assert referee("ask", "who wins").code == 0
    (home / "last-question.json").unlink()
    return home


@pytest.fixture(autouse=True)
def warm_cache(built_indexes, referee_home):
    """Building an index takes a second, so tests start with those of the bundled games."""
    shutil.copytree(built_indexes, referee_home)
