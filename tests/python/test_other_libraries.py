"""PyTorch, CuPy and JAX. Each test skips without its library, and most need a GPU."""

import gc
import sys
import weakref
from pathlib import Path

import numpy as np
import pytest
from support import ROOT, execute

import offload
from offload.runtime import dlpack
from offload.runtime.elements import Element

SLOW = 2_000_000  # Steps that keep a GPU thread busy for some tens of milliseconds.


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


@pytest.fixture
def cupy(on_gpu):
    return pytest.importorskip("cupy")


@pytest.fixture
def cuda_torch(torch, on_gpu):
    if not torch.cuda.is_available():
        pytest.skip("this PyTorch has no CUDA")
    return torch


@pytest.fixture(params=["cpu", "nvidia"])
def with_torch(request, torch):
    """A module, and the name that PyTorch has for its device."""
    if request.param == "cpu":
        return request.getfixturevalue("on_cpu"), "cpu"
    request.getfixturevalue("cuda_torch")
    return request.getfixturevalue("on_gpu"), "cuda"


@pytest.mark.parametrize("has_quick_reader", [True, False])
def test_tensors_are_used_in_place_and_checked_on_every_launch(
    torch, with_torch, has_quick_reader, monkeypatch
):
    module, where = with_torch
    if not has_quick_reader:  # As in older releases of PyTorch.
        monkeypatch.delattr(torch.Tensor, "__dlpack_c_exchange_api__", raising=False)
    module = offload.compile(Path(__file__).with_name("kernels.cu"), device=module.device)
    x = torch.nn.Parameter(torch.arange(4.0, device=where))
    y = torch.zeros(8, device=where)
    for _ in range(3):
        module.saxpy[1, 4](4, 1.0, x, y[4:])
    assert y.tolist() == [0, 0, 0, 0, 0, 3, 6, 9]
    for wrong, reason in (
        (y.double(), "holds float64"),
        (y[::2], "not contiguous"),
        (y.to("meta"), "on meta"),
        (y.to_sparse(), "not dense"),
        (torch.ones(1, dtype=torch.complex64, device=where).conj().imag, "negative"),
    ):
        with pytest.raises(offload.ArgumentError, match=reason):
            module.saxpy[1, 4](1, 1.0, x, wrong)


def test_the_quick_reader_gives_the_address_of_fitting_tensors_alone(torch, with_torch):
    module, where = with_torch
    place = dlpack.DEVICE_TYPES[module.device.kind], 0
    read = dlpack.address_reader(torch.Tensor, place, Element("float32", 4), 16, 4)
    if not hasattr(torch.Tensor, "__dlpack_c_exchange_api__"):
        assert read is None
        return
    x = torch.zeros(4, 8, device=where)
    for fitting in (x, x[1:], x[1, 4:], x[:, None]):
        assert read(fitting) == fitting.data_ptr()
    for other in (x.T, x[:, :4], x[0, 1:5], x[0, :6], x[0, 0], x.int(), x.double()):
        assert read(other) == 0
    for elsewhere in ((place[0], 1), (dlpack.DEVICE_TYPES["amd"], 0)):
        assert dlpack.address_reader(torch.Tensor, elsewhere, Element("float32", 4), 1, 1)(x) == 0


def test_a_bfloat16_tensor_fits_its_pointer(torch, with_torch):
    module, where = with_torch
    out = torch.zeros(1, device=where)
    module.widen[1, 1](out, None, torch.full((1,), 2.5, dtype=torch.bfloat16, device=where))
    assert out.item() == 2.5


def test_pytorch_takes_our_array_without_a_copy(torch, with_torch):
    module, where = with_torch
    ours = offload.to_device([[1, 2], [3, 4]], "int32", module.device)
    tensor = torch.from_dlpack(ours)
    assert (tensor.data_ptr(), tensor.device.type) == (ours.address, where)
    again = offload.to_device(tensor, device="cpu")
    del ours
    gc.collect()
    assert tensor.tolist() == again.to_host().tolist() == [[1, 2], [3, 4]]


def test_a_host_tensor_is_refused_by_a_gpu_kernel(cuda_torch, on_gpu):
    x = cuda_torch.ones(1, device="cuda")
    for _ in range(2):
        on_gpu.saxpy[1, 1](1, 1.0, x, x)
    with pytest.raises(offload.ArgumentError, match="in host memory"):
        on_gpu.saxpy[1, 1](1, 1.0, x.cpu(), x)


def test_a_launch_joins_pytorchs_current_stream(cuda_torch, on_gpu):
    torch = cuda_torch
    for value in (1, 2, 3):
        with torch.cuda.stream(torch.cuda.Stream()):
            x, y = torch.zeros(1, device="cuda"), torch.zeros(1, device="cuda")
            torch.cuda._sleep(50_000_000)
            x.fill_(value)
            on_gpu.slow_copy[1, 1](SLOW, x, y, 1)
            assert (y + 1).item() == value + 1


def test_a_launch_on_a_named_pytorch_stream_waits_for_its_tensors_and_holds_them(
    cuda_torch, on_gpu
):
    torch, side = cuda_torch, cuda_torch.cuda.Stream()
    x, y = torch.zeros(1, device="cuda"), torch.zeros(1, device="cuda")
    torch.cuda._sleep(50_000_000)
    x.fill_(5)
    on_gpu.slow_copy[1, 1, 0, side](SLOW, x, y, 1)
    watched = weakref.ref(x)
    del x
    torch.full((1,), -1.0, device="cuda")  # It would take the memory of x.
    side.synchronize()
    assert y.item() == 5
    on_gpu.device.synchronize()
    assert watched() is None


def test_our_arrays_are_ordered_with_a_pytorch_stream_both_ways(cuda_torch, on_gpu):
    torch = cuda_torch
    with on_gpu.device, torch.cuda.stream(torch.cuda.Stream()):
        for value in (1, 2, 3):
            first, second = offload.zeros(1, "float32"), offload.zeros(1, "float32")
            tensor, source = torch.zeros(1, device="cuda"), offload.to_device([value], "float32")
            on_gpu.slow_copy[1, 1](SLOW, source, first, 1)
            on_gpu.slow_copy[1, 1](SLOW, first, tensor, 1)
            on_gpu.slow_copy[1, 1](SLOW, tensor, second, 1)
            assert second.to_host() == value
            on_gpu.slow_copy[1, 1](SLOW, offload.to_device([-value], "float32"), first, 1)
            assert torch.from_dlpack(first).item() == -value


def test_an_array_that_is_dropped_during_a_capture_does_not_spoil_it(cuda_torch, on_gpu):
    array, count = offload.zeros(1000, device=on_gpu.device), cuda_torch.zeros(1, device="cuda")
    on_gpu.device.synchronize()
    with cuda_torch.cuda.graph(graph := cuda_torch.cuda.CUDAGraph()):
        count += 1
        del array
    graph.replay()
    assert count.item() == 1


def test_a_launch_is_captured_in_a_pytorch_graph(cuda_torch, on_gpu):
    torch = cuda_torch
    x, y = torch.ones(2, device="cuda"), torch.zeros(2, device="cuda")
    on_gpu.saxpy[1, 2](2, 1.0, x, y)
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        on_gpu.saxpy[1, 2](2, 10.0, x, y)
    graph.replay()
    graph.replay()
    assert y.tolist() == [21, 21]


def test_cupy_arrays_are_used_in_place_and_checked_on_every_launch(cupy, on_gpu):
    x, y = cupy.arange(4, dtype="float32"), cupy.zeros(4, "float32")
    for _ in range(3):
        on_gpu.saxpy[1, 4](4, 1.0, x, y)
    assert y.tolist() == [0, 3, 6, 9]
    for wrong, reason in ((y.astype("float64"), "holds float64"), (y[::2], "not contiguous")):
        with pytest.raises(offload.ArgumentError, match=reason):
            on_gpu.saxpy[1, 4](2, 1.0, x, wrong)


def test_a_launch_joins_cupys_current_stream(cupy, on_gpu):
    for value in (1, 2, 3):
        with cupy.cuda.Stream(non_blocking=True) as stream:
            x, y, z = cupy.full(1, value, "float32"), cupy.zeros(1, "f"), cupy.zeros(1, "f")
            on_gpu.slow_copy[1, 1](SLOW, x, y, 1)
            on_gpu.slow_copy[1, 1, 0, stream](SLOW, y, z, 1)
            assert (z + 1).item() == value + 1


@pytest.mark.parametrize("take", ["asarray", "from_dlpack"])
def test_cupy_takes_our_array_without_a_copy_after_its_kernel(cupy, on_gpu, take):
    with on_gpu.device, cupy.cuda.Stream(non_blocking=True):
        ours = offload.zeros(1, "float32")
        on_gpu.slow_copy[1, 1, 0, offload.Stream()](
            SLOW, offload.to_device([4], "float32"), ours, 1
        )
        theirs = getattr(cupy, take)(ours)
        assert (theirs.data.ptr, theirs.item()) == (ours.address, 4)


def test_jax_arrays_are_read_only_and_jax_takes_ours(on_gpu, monkeypatch):
    monkeypatch.setenv("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    jnp = pytest.importorskip("jax.numpy")
    x, y = jnp.arange(4.0) + 1, offload.zeros(4, "float32", "nvidia")
    if x.device.platform == "cpu":
        pytest.skip("this JAX has no CUDA")
    on_gpu.saxpy[1, 4](4, 2.0, x, y)
    assert np.asarray(jnp.from_dlpack(y)).tolist() == [2, 4, 6, 8]
    with pytest.raises(offload.ArgumentError, match="read-only"):
        on_gpu.saxpy[1, 4](4, 2.0, y, x)


START = "import torch, cupy; torch.ones(1, device='cuda').sum(); cupy.ones(1).sum()"


@pytest.mark.devices("nvidia")
@pytest.mark.parametrize("before", [START, ""], ids=["after them", "before them"])
def test_one_process_holds_pytorch_cupy_and_us_in_either_order(
    cuda_torch, cupy, run_script, before
):
    script = """
        ours = offload.to_device([1, 2], "float32")
        module.saxpy[1, 2](2, 1.0, ours, ours)
        import cupy, torch
        tensor, array = torch.ones(2, device="cuda"), cupy.ones(2, "float32")
        module.saxpy[1, 2](2, 1.0, ours, tensor)
        module.saxpy[1, 2](2, 1.0, tensor, array)
        kept_until_exit = torch.from_dlpack(ours), cupy.from_dlpack(ours)
        print((array * 2).tolist())
    """
    assert run_script(script, before).stdout == "[8.0, 12.0]\n"


def test_the_autograd_example_passes_gradcheck(torch):
    output = execute(sys.executable, ROOT / "examples/python/autograd.py").stdout
    expected = ["cpu", "cuda"] if torch.cuda.is_available() else ["cpu"]
    assert output.splitlines() == [f"gradcheck passed on {name}" for name in expected]
