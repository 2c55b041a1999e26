"""Textures on every device, against what NVIDIA's hardware and runtime did."""

import numpy as np
import pytest
from libc.texture_cases import HERE, RECORDED, SAMPLER, all_cases, write_cases
from libc.texture_format import split_results
from support import execute


def allowed_error(case):
    """Whatever isn't named here must match bit for bit."""
    element = case.levels[0].dtype
    group = case.name.split(":")[0]
    if group == "srgb":
        return 2**-7  # The hardware decodes with a table of 8 significant bits.
    if group == "gradients":
        return 2**-7  # Of a level.
    if group == "seamless":
        return 2**-8  # At corners, where a weight is divided by three.
    if not (case.linear or case.linear_levels) or element.kind == "u" or element == "i2":
        return 0
    largest = max(1, *map(abs, case.border))
    return {"int8": 1.01 / 32767, "float16": largest / 2**10, "float32": largest / 2**22}[
        element.name
    ]


def largest_error(case, result, recorded):
    errors = np.abs(result.astype(float) - recorded)
    if case.access == "gradient" and case.geometry.startswith("cube"):
        # The hardware measures a step that leaves its face around the cube's edge.
        start, step = case.queries["at"], case.queries["along_x"][:, :3]
        errors = errors[np.abs(start).argmax(axis=1) == np.abs(start + step).argmax(axis=1)]
    return errors.max()


def test_sampling_gives_the_hardwares_results(device, tmp_path):
    cases = all_cases()
    write_cases(tmp_path / "cases")
    program = device.build(SAMPLER)
    execute(program, tmp_path / "cases", tmp_path / "results", env=device.environment)
    results = split_results(cases, (tmp_path / "results").read_bytes())
    recorded = split_results(cases, RECORDED.read_bytes())
    errors = [largest_error(case, results[case.name], recorded[case.name]) for case in cases]
    pairs = zip(cases, errors, strict=True)
    assert {case.name: error for case, error in pairs if not error <= allowed_error(case)} == {}


@pytest.mark.devices("cpu", "gfx1100", "nvidia")
def test_bad_arguments_give_the_vendors_codes(device):
    source = HERE / "texture_errors.cu"
    assert device.run(source).stdout == source.with_suffix(".txt").read_text()
