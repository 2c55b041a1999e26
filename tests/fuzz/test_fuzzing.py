import importlib.util
import shutil
import sys

import pytest
from support import ROOT, execute

from tools.fuzz.readers import READERS

pytestmark = pytest.mark.thorough


@pytest.mark.parametrize("name", [*READERS, "native"])
def test_a_short_run_ends_and_finds_nothing(name, tmp_path):
    if name == "native" and not shutil.which("clang++-22"):
        pytest.skip("clang++-22 is not installed")
    if name != "native" and not importlib.util.find_spec("atheris"):
        pytest.skip("Atheris is not installed")
    command = ("-m", "tools.fuzz", name, "--seconds", "1", "--findings", tmp_path)
    assert execute(sys.executable, *command, cwd=ROOT).stdout.endswith(" inputs, no fault\n")


def test_every_flag_in_every_form_is_read_or_refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    reader = READERS["flags"]
    assert len(reader.words()) > 200
    for flag in reader.words():
        for ending in ("", "=", "=1", "\0,", "\0-x", '=a,"b'):
            reader.read(f"a.cu{flag}{ending}".encode())
