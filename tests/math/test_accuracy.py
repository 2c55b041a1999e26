"""Every math function keeps its error bound and its special values, against mpmath."""

import sys
from dataclasses import replace

import numpy as np
import pytest
from support import ROOT, execute

from tools.math_accuracy.cases import make_cases, subjects
from tools.math_accuracy.devices import Device
from tools.math_accuracy.errors import judge
from tools.math_accuracy.functions import FUNCTIONS

SAMPLES = 400


@pytest.fixture(scope="module")
def all_cases():
    return [make_cases(SAMPLES, subject) for subject in subjects()]


def faults(pairs):
    return [fault for cases, results in pairs for fault in judge(cases, results).faults]


def cases_of(label, precision):
    return make_cases(64, ([each.label for each in FUNCTIONS].index(label), precision))


def test_every_function_is_within_its_bound(device, all_cases):
    results = Device(device.arch, device.folder).evaluate(all_cases)
    assert faults(zip(all_cases, results, strict=True)) == []


@pytest.mark.thorough
@pytest.mark.devices("cpu", "nvidia")
def test_a_sweep_over_the_floats_finds_nothing_beyond_a_bound(device):
    stride = 1021 if device.name == "cpu" else 1
    assert faults(Device(device.arch, device.folder).sweep(stride)) == []


@pytest.mark.thorough
def test_the_coefficients_are_what_their_generator_writes():
    execute(sys.executable, "-m", "tools.math_coefficients", "--check", cwd=ROOT)


@pytest.mark.parametrize("precision", [0, 1], ids=["float", "double"])
def test_the_judge_counts_steps_from_the_correctly_rounded_result(precision):
    cases = cases_of("log", precision)
    finite = np.isfinite(cases.exact) & (cases.exact != 0)
    cases = replace(cases, arguments=cases.arguments[:, finite], exact=cases.exact[finite])
    rounded = cases.exact.astype(cases.arguments.dtype)
    one_off = np.nextafter(rounded, np.inf)
    assert 0.4 < judge(cases, rounded).ulps <= 0.5
    assert not judge(cases, one_off).faults
    assert judge(cases, np.nextafter(one_off, np.inf)).faults


@pytest.mark.parametrize(
    ("label", "argument", "wrong"),
    [("sin", -0.0, 0.0), ("sin", np.inf, 0.0), ("log", 1.0, np.nan), ("j0", 8.0, 0.1717)],
)
def test_the_judge_notices_a_wrong_special_value(label, argument, wrong):
    cases = cases_of(label, 1)
    exact = np.array([cases.function.reference(argument)])
    cases = replace(cases, arguments=np.array([[argument]]), exact=exact)
    assert not judge(cases, exact.astype(float)).faults
    assert judge(cases, np.array([wrong])).faults
