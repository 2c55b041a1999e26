import array
import copy
import gc
import pickle

import numpy as np
import pytest

import offload


class OnlyDLPack:
    """Stands for a library that we know nothing about."""

    def __init__(self, inner, *, old=False):
        self.inner, self.old, self.streams = inner, old, []

    def __dlpack_device__(self):
        return self.inner.__dlpack_device__()

    def __dlpack__(self, stream=None, **newer):
        if self.old and newer:
            raise TypeError("unexpected keyword argument")
        self.streams.append(stream)
        return self.inner.__dlpack__(stream=stream, **newer)


class OnlyCudaInterface:
    def __init__(self, inner, **changes):
        self.inner = inner
        self.__cuda_array_interface__ = inner.__cuda_array_interface__ | changes


@pytest.mark.parametrize(
    "values",
    [
        np.arange(24, dtype="int16").reshape(2, 3, 4),
        np.arange(6.0).reshape(2, 3).T,
        np.arange(3, dtype=">i4"),
        np.array(2.5, "float32"),
        np.zeros((0, 3), "complex64"),
        np.array([(1, 2.0)], [("a", "u1"), ("b", "f8")]),
    ],
)
def test_values_come_back_as_they_went(place, values):
    on_device = offload.to_device(values)
    assert (on_device.shape, on_device.nbytes) == (values.shape, values.nbytes)
    assert on_device.device is place
    assert np.array_equal(on_device.to_host(), values)


def test_views_share_memory_and_keep_it_alive(place):
    whole = offload.zeros((3, 4), "int32")
    whole[1].copy_from([1, 2, 3, 4])
    whole[-1:].copy_from(whole[1:2])
    tail = whole.reshape(-1)[6:].view("int64")
    del whole
    gc.collect()
    assert tail.to_host().view("int32").tolist() == [3, 4, 1, 2, 3, 4]
    assert [row.shape for row in tail] == [(), (), ()]
    assert repr(tail) == f"DeviceArray(shape=(3,), dtype=int64, device='{place}')"


def test_arrays_move_between_devices_and_through_pickle(on_emulator):
    there = offload.to_device(offload.to_device([1, 2], device="cpu"), device=on_emulator.device)
    back = offload.to_device(there, "float32", "cpu")
    twin = copy.copy(back)
    back.copy_from([0, 0])
    assert np.asarray(twin).tolist() == [1, 2]
    assert pickle.loads(pickle.dumps(there)).device is on_emulator.device
    assert np.from_dlpack(there, device="cpu").tolist() == [1, 2]


@pytest.mark.parametrize(
    ("mistake", "reason"),
    [
        (lambda x: offload.empty(-1), "negative"),
        (lambda x: offload.empty(2.0), "shape 2.0"),
        (lambda x: offload.empty(1, "flaot"), "flaot"),
        (lambda x: offload.to_device([object()]), "cannot hold"),
        (lambda x: offload.to_device([[1], [2, 3]]), "cannot make an array"),
        (lambda x: offload.empty(2**70), "cannot allocate"),
        (lambda x: x[::2], "adjacent rows"),
        (lambda x: x[0, 1], "adjacent rows"),
        (lambda x: x[4], "no row 4"),
        (lambda x: x.reshape(3), "cannot reshape"),
        (lambda x: x[:3].view("float64"), "cannot view"),
        (lambda x: x.copy_from(np.ones(4)), "dtype float64"),
        (lambda x: x.view("int32").copy_from([0.5] * 4), "dtype float64"),
        (lambda x: x.copy_from([1]), r"shape \(1,\)"),
        (lambda x: copy.copy(offload.Stream()), "cannot be copied"),
        (lambda x: offload.Event().seconds_since(offload.Event()), "not been recorded"),
    ],
)
def test_a_mistake_with_an_array_is_explained(mistake, reason):
    with offload.Device("cpu"), pytest.raises(offload.OffloadError, match=reason):
        mistake(offload.zeros(4, "float32"))


def test_running_out_of_memory_leaves_the_device_usable(place):
    with pytest.raises(offload.DeviceError, match="cannot allocate"):
        offload.empty(1 << 50, "uint8")
    assert offload.zeros(2).to_host().tolist() == [0, 0]


def test_with_chooses_the_current_device(on_emulator):
    default = offload.Device()
    with on_emulator.device:
        with offload.Device("cpu"):
            assert offload.empty(1).device.kind == "cpu"
        assert offload.empty(1).device.kind == "amd"
    assert offload.Device() is default is not on_emulator.device
    assert offload.devices()[-1] is offload.Device("CPU")


def test_numpy_takes_a_cpu_array_without_a_copy_once_its_kernel_is_done(on_cpu):
    ours = offload.zeros(2, "float32", "cpu")
    on_cpu.slow_copy[1, 1](10_000_000, offload.to_device([1, 2], "float32", "cpu"), ours, 2)
    theirs = np.from_dlpack(ours)
    assert theirs.ctypes.data == ours.address
    del ours
    gc.collect()
    offload.zeros(2, "float32", "cpu")
    assert theirs.tolist() == [1, 2]


@pytest.mark.parametrize("old", [False, True])
def test_any_dlpack_producer_is_told_the_launchs_stream(module, place, old):
    x, y = offload.to_device([1, 2], "float32"), offload.zeros(2, "float32")
    wrapped, stream = OnlyDLPack(y, old=old), offload.Stream()
    module.saxpy[1, 2](2, 1.0, x, wrapped)
    module.saxpy[1, 2, 0, stream](2, 1.0, x, wrapped)
    assert y.to_host().tolist() == [2, 4]
    expected = {"cpu": [None, None], "amd": [0, stream.handle], "nvidia": [1, stream.handle]}
    assert wrapped.streams == expected[place.kind]


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        (np.ones(2), "holds float64"),
        (np.ones(4, "float32")[::2], "not contiguous"),
        (np.frombuffer(bytes(8), "float32"), "read-only"),
        (np.ones(2, ">f4"), "could not be shared"),
    ],
)
def test_a_dlpack_array_is_checked_like_any_other(on_cpu, values, reason):
    with pytest.raises(offload.ArgumentError, match=reason):
        on_cpu.saxpy[1, 2](2, 1.0, np.ones(2, "float32"), OnlyDLPack(values))


def test_pythons_own_buffers_are_arrays_on_the_cpu(on_cpu):
    y = array.array("f", [1, 1])
    on_cpu.saxpy[1, 2](2, 2.0, memoryview(y).toreadonly(), y)
    assert y.tolist() == [3, 3]


def test_the_cuda_array_interface_is_taken_and_checked(on_gpu, on_cpu):
    x, y = offload.to_device([1, 2], "float32", "nvidia"), offload.zeros(2, "float32", "nvidia")
    on_gpu.saxpy[1, 2](2, 2.0, OnlyCudaInterface(x), OnlyCudaInterface(y))
    assert y.to_host().tolist() == [2, 4]
    host = np.ones(2, "float32")
    for changes, reason in (
        ({"typestr": "<f8"}, "holds float64"),
        ({"strides": (8,)}, "not contiguous"),
        ({"data": (y.address, True)}, "read-only"),
        ({"data": (host.ctypes.data, False)}, "not memory that nvidia:0 knows"),
        ({"mask": x}, "mask"),
    ):
        with pytest.raises(offload.ArgumentError, match=reason):
            on_gpu.saxpy[1, 2](2, 2.0, x, OnlyCudaInterface(y, **changes))
    with pytest.raises(offload.ArgumentError, match="the kernel runs on cpu"):
        on_cpu.saxpy[1, 2](2, 2.0, OnlyCudaInterface(x), host)
