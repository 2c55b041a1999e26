import shutil

import pytest
from support import ROOT, pyoffload


@pytest.fixture(scope="session")
def config(tmp_path_factory):
    """`pyoffload config`, with its toolkit away from the user's own."""
    data = {"XDG_DATA_HOME": tmp_path_factory.mktemp("data")}
    return lambda option: pyoffload("config", option, env=data).stdout.rstrip("\n")


@pytest.fixture
def projects(tmp_path):
    return shutil.copytree(ROOT / "examples/projects", tmp_path / "my projéct")
