"""A PyTorch operation with its own forward and backward kernels, for CPU and GPU tensors."""

import functools

import torch

import offload

SOURCE = """
template <typename T> __device__ T sigmoid(T x) { return 1 / (1 + exp(-x)); }

template <typename T>
__global__ void forward(long n, const T* gate, const T* value, T* out) {
  long i = blockIdx.x * long(blockDim.x) + threadIdx.x;
  if (i < n) out[i] = gate[i] * sigmoid(gate[i]) * value[i];
}

template <typename T>
__global__ void backward(long n, const T* gate, const T* value, const T* d_out,
                         T* d_gate, T* d_value) {
  long i = blockIdx.x * long(blockDim.x) + threadIdx.x;
  if (i >= n) return;
  T s = sigmoid(gate[i]);
  d_gate[i] = d_out[i] * value[i] * s * (1 + gate[i] * (1 - s));
  d_value[i] = d_out[i] * gate[i] * s;
}
"""
C_TYPES = {torch.float32: "float", torch.float64: "double"}
BLOCK = 256


@functools.cache
def module_for(device):
    return offload.compile(SOURCE, device=device)


def launch(name, *tensors):
    """On a GPU the kernel goes into PyTorch's current stream, like PyTorch's own."""
    first = tensors[0]
    kernel = module_for(first.device)[f"{name}<{C_TYPES[first.dtype]}>"]
    if n := first.numel():
        kernel[(n + BLOCK - 1) // BLOCK, BLOCK](n, *tensors)


class SwiGLU(torch.autograd.Function):
    """silu(gate) * value, in one pass over the memory."""

    @staticmethod
    def forward(ctx, gate, value):
        if gate.shape != value.shape:
            raise ValueError("gate and value must have the same shape")
        gate, value = gate.contiguous(), value.contiguous()
        ctx.save_for_backward(gate, value)
        out = torch.empty_like(gate)
        launch("forward", gate, value, out)
        return out

    @staticmethod
    @torch.autograd.function.once_differentiable
    def backward(ctx, d_out):
        gate, value = ctx.saved_tensors
        d_gate, d_value = torch.empty_like(gate), torch.empty_like(value)
        launch("backward", gate, value, d_out.contiguous(), d_gate, d_value)
        return d_gate, d_value


if __name__ == "__main__":
    for device in ["cpu", "cuda"] if torch.cuda.is_available() else ["cpu"]:
        gate, value = (
            torch.randn(2, 3, dtype=torch.float64, device=device, requires_grad=True)
            for _ in range(2)
        )
        torch.testing.assert_close(
            SwiGLU.apply(gate, value), torch.nn.functional.silu(gate) * value
        )
        torch.autograd.gradcheck(SwiGLU.apply, (gate, value))
        print(f"gradcheck passed on {device}")
