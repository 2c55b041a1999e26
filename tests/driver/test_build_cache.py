"""The cache is used when nothing has changed, and never when something has."""

import os
from pathlib import Path

import pytest
from support import pyoffload

from offload.cache import Cache
from offload.driver import build
from offload.driver.arguments import parse_arguments

RUN = ("run", "app.cu", "--arch", "cpu", "-v")


def compiled(result):
    return "-x hip app.cu" in result.stderr


def test_a_second_build_compiles_nothing_even_after_a_touch(app):
    assert compiled(pyoffload(*RUN))
    Path("factor.h").touch()
    again = pyoffload(*RUN)
    assert (again.stdout, compiled(again)) == ("14\n", False)


def test_an_edit_that_keeps_the_size_and_the_time_is_seen(app, write):
    pyoffload(*RUN)
    before = Path("factor.h").stat()
    os.utime(write("factor.h", "#define FACTOR 3\n"), ns=(before.st_atime_ns, before.st_mtime_ns))
    assert pyoffload(*RUN).stdout == "21\n"


def test_a_header_that_only_device_code_includes_is_an_input(app, write):
    write("factor.h", '#ifdef __CUDA_ARCH__\n#include "d.h"\n#else\n#define FACTOR 0\n#endif\n')
    for factor in (2, 5):
        write("d.h", f"#define FACTOR {factor}\n")
        assert pyoffload(*RUN).stdout == f"{7 * factor}\n"


def test_a_new_header_earlier_on_the_path_is_seen(app, write):
    write("factor.h", "#include <lib/value.h>\n")
    write("second/lib/value.h", "#define FACTOR 2\n")
    write("first/lib/other.h", "")
    assert pyoffload(*RUN, "-Ifirst", "-Isecond").stdout == "14\n"
    write("first/lib/value.h", "#define FACTOR 4\n")
    assert pyoffload(*RUN, "-Ifirst", "-Isecond").stdout == "28\n"


def test_a_header_that_has_include_missed_is_seen_once_it_exists(app, write):
    write("factor.h", '#if __has_include("x.h")\n#define FACTOR 3\n#else\n#define FACTOR 2\n#endif')
    assert pyoffload(*RUN).stdout == "14\n"
    write("x.h", "")
    assert pyoffload(*RUN).stdout == "21\n"


def test_a_macro_on_the_command_line_is_an_input(app, write):
    write("factor.h", "")
    assert [pyoffload(*RUN, f"-DFACTOR={n}").stdout for n in (1, 3)] == ["7\n", "21\n"]


def test_a_source_that_uses_the_time_is_compiled_again(app, write):
    write("factor.h", "#define FACTOR sizeof(__TIME__)\n")
    assert compiled(pyoffload(*RUN)) and compiled(pyoffload(*RUN))


def test_a_project_under_usr_is_watched_like_any_other(write):
    source = write("usr/src/a.c", '#include "n.h"\nint main() { return N; }\n').absolute()
    write("include/n.h", "#define N 1\n")
    assert pyoffload("run", source, "-Iinclude", check=False).returncode == 1
    write("usr/src/n.h", "#define N 2\n")
    assert pyoffload("run", source, "-Iinclude", check=False).returncode == 2


def test_a_file_that_the_assembler_embeds_is_an_input(write):
    source = write("a.c", 'asm(".incbin \\"data\\"");\n')
    for text in ("first text", "second text"):
        write("data", text)
        pyoffload("build", source, "-c")
        assert text.encode() in Path("a.o").read_bytes()


def test_code_for_the_native_processor_is_not_reused_on_another(write, monkeypatch, capsys):
    options = parse_arguments([str(write("a.c", "int x;")), "-c", "-march=native", "-v"])
    compilations = []
    for features in ({"avx2"}, {"avx2"}, {"sse2"}):
        monkeypatch.setattr("offload.driver.task_cache.cpu_features", features.copy)
        build(options)
        compilations.append(capsys.readouterr().err.count("-x c a.c"))
    assert compilations == [1, 0, 1]


def test_the_configured_ptx_version_is_an_input(app, write):
    for version in (80, 83):
        mine = write("mine.yaml", f"architectures: {{sm_90: {{ptx: {version}}}}}")
        flags = ("--device-only", "--arch", "sm_90", "-o", "k.ptx")
        pyoffload("build", app, *flags, env={"PYOFFLOAD_CONFIG": mine})
        assert f".version {version / 10}" in Path("k.ptx").read_text()


def test_a_cached_build_repeats_its_warnings(app, write):
    write("factor.h", "#warning mind the gap\n#define FACTOR 2\n")
    for _ in range(2):
        assert pyoffload("build", app, "-c", "--arch", "cpu").stderr.count("warning: mind") == 1


@pytest.mark.parametrize("damage", [lambda data: data[:-1], lambda data: data[:-1] + b"?", bytes])
def test_a_damaged_entry_counts_as_absent(tmp_path, damage):
    cache = Cache(tmp_path)
    cache.write("key", {"file": b"content"})
    (entry,) = tmp_path.rglob("key")
    entry.write_bytes(damage(entry.read_bytes()) if damage is not bytes else b"")
    assert cache.read("key") is None


def test_the_cache_stays_within_its_limit_and_keeps_what_is_used(tmp_path):
    cache = Cache(tmp_path, limit=100_000)
    cache.write("used", {"file": bytes(5000)})
    for index in range(100):
        cache.write(f"entry{index}", {"file": bytes(5000)})
        assert cache.read("used") is not None
    assert cache.usage().size <= 110_000
    assert cache.read("entry0") is None


def test_trimming_spares_an_installed_file_until_it_is_out_of_use(tmp_path):
    cache = Cache(tmp_path, limit=0)
    linker, old = cache.install("ld.lld", b"new"), cache.install("ld.lld", b"old")
    os.utime(old, (0, 0))
    cache.write("runtime", {"file": bytes(5000)})
    assert (linker.exists(), old.exists()) == (True, False)


def test_clear_deletes_only_the_caches_own_files(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    Cache(tmp_path).write("key", {"file": b"content"})
    there = {"PYOFFLOAD_CACHE_DIR": tmp_path}
    assert "entries  1\n" in pyoffload("cache", "info", env=there).stdout
    pyoffload("cache", "clear", env=there)
    assert "entries  0\n" in pyoffload("cache", "info", env=there).stdout
    assert (tmp_path / "notes.txt").read_text() == "mine"
