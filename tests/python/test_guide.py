import contextlib
import io
import re

from support import ROOT

EXAMPLE = re.compile(r"```python\n(.*?)```\n\n```text\n(.*?)```", re.DOTALL)


def test_each_example_of_the_guide_prints_what_the_guide_shows(place, tmp_path, monkeypatch):
    guide = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    examples, names = EXAMPLE.findall(guide), {}
    assert len(examples) == guide.count("```python") > 0
    monkeypatch.chdir(tmp_path)
    for code, shown in examples:
        with contextlib.redirect_stdout(io.StringIO()) as output:
            exec(code, names)
        assert output.getvalue() == shown, code
