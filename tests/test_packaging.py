"""What pip installs works away from the checkout."""

import shutil
import sys

import pytest
from support import ROOT, execute

pytestmark = pytest.mark.thorough


def install_and_run(requirement, folder):
    site = folder / "site"
    execute(sys.executable, "-m", "pip", "install", "--no-deps", "--target", site, requirement)
    outside = {"cwd": folder, "env": {"PYTHONPATH": site}}
    origin = execute(sys.executable, "-c", "import offload; print(offload.__file__)", **outside)
    assert origin.stdout.startswith(str(site))
    shutil.copy(ROOT / "examples/saxpy.cu", folder)
    return execute(site / "bin/pyoffload", "run", "saxpy.cu", "--arch", "cpu", **outside).stdout


def test_a_wheel_built_from_the_sdist_runs_a_program(tmp_path):
    pytest.importorskip("build", reason="the package `build` is not installed")
    execute(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", ROOT)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    assert "100000 of 100000" in install_and_run(wheel, tmp_path)


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout")
def test_an_install_from_a_git_url_runs_a_program(tmp_path):
    assert "100000 of 100000" in install_and_run(f"git+{ROOT.as_uri()}", tmp_path)
