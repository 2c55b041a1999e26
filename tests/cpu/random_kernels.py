"""Seeded programs of race-free kernels. Each prints a digest of every kernel's output.

They stress what differs between loops and fibers: divergent branches and loops, early returns,
strides, local arrays, barriers, warp operations and odd block shapes.
"""

import random

_PRELUDE = r"""
#include <cstdio>
constexpr int N = 4096;
struct Triple { unsigned x, y, z; };
__device__ __noinline__ unsigned mix(unsigned a, unsigned b) { return a * 31 + b + threadIdx.x; }

void report(const char* name, void (*kernel)(const unsigned*, unsigned*, int), dim3 block) {
  static unsigned *in, *out;
  if (!in) {
    cudaMallocManaged(&in, 4 * N * sizeof *in);
    cudaMallocManaged(&out, 5 * N * sizeof *out);
    for (unsigned i = 0; i < 4 * N; ++i) in[i] = (i * 2654435761u) >> 7;
  }
  for (int i = 0; i < 5 * N; ++i) out[i] = 0;
  kernel<<<dim3(3, 2), block>>>(in, out, 1000);
  unsigned long long digest = cudaDeviceSynchronize();
  for (int i = 0; i < 5 * N; ++i) digest = digest * 1000003 + out[i];
  printf("%s (%u, %u, %u) %llx\n", name, block.x, block.y, block.z, digest);
}
"""

_OPENING = """
__global__ void {name}(const unsigned* in, unsigned* out, int n) {{
  __shared__ unsigned tile[256];
  const int threads = blockDim.x * blockDim.y * blockDim.z;
  const int t = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
  const int id = (blockIdx.y * gridDim.x + blockIdx.x) * threads + t;
  unsigned a = in[id], b = id, c = n, d = blockIdx.x;
  unsigned local[8] = {{}};
  unsigned char bytes[6] = {{1, 2, 3}};
"""

# Such a kernel sees only its place in the grid, so neighbouring blocks may be joined.
_JOINABLE_OPENING = """
__global__ void {name}(const unsigned* in, unsigned* out, int n) {{
  const int t = blockIdx.x * blockDim.x + threadIdx.x;
  const int row = (blockIdx.y * blockDim.z + threadIdx.z) * blockDim.y + threadIdx.y;
  const int id = row * gridDim.x * blockDim.x + t;
  unsigned a = in[id], b = id, c = n, d = row;
  unsigned local[8] = {{}};
  unsigned char bytes[6] = {{1, 2, 3}};
"""
_JOINABLE_SPELLINGS = {"threadIdx.x": "t", "blockIdx.x": "blockIdx.y", "mix(": "max("}

_ANY_BLOCKS = ("64", "37", "16, 16", "5, 3, 2", "200", "3, 50")
_WHOLE_WARPS = ("32", "96", "32, 4", "64, 2, 2")


class _Kernel:
    def __init__(self, generator, is_joinable):
        self.random = generator
        self.has_barriers = generator.random() < 0.5 and not is_joinable
        self.has_warp_operations = generator.random() < 0.3 and not is_joinable
        self.may_return = not self.has_barriers and not self.has_warp_operations
        self.counters = []

    def pick(self, *choices):
        return self.random.choice(choices)

    def variable(self):
        return self.pick("a", "b", "c", "d")

    def uniform(self):
        return self.pick("n", "blockIdx.x", "blockIdx.y", "in[blockIdx.x]", "3", "blockDim.x")

    def value(self, depth=2):
        if depth == 0:
            names = (self.variable(), self.variable(), "t", "id", "threadIdx.x", self.uniform())
            return f"unsigned({self.pick(*names, *self.counters)})"
        x, y = self.value(depth - 1), self.value(self.random.randrange(depth))
        small = self.random.randrange(1, 40)
        return self.pick(
            f"({x} {self.pick(*'+-*^&|')} {y})",
            f"({x} {self.pick(*'+-')} {y})",
            f"({x} {self.pick('>>', '<<')} {small % 32})",
            f"({x} {self.pick(*'/%&')} {self.pick(15, 16, 31, 32, small)})",
            f"({x} {self.pick(*'/%')} ({y} % 9 + 1))",
            f"unsigned(int({x}) {self.pick(*'/%')} int({y} % 1000 + 1))",
            f"unsigned((size_t({x} - {small}) * 0x9E3779B97F4A7C15) >> 40)",
            f"unsigned(({self.pick('signed char', 'short')})({x}))",
            f"unsigned(float({x} % 1000) * 0.37f + float({y} % 100))",
            f"({self.condition(depth - 1)} ? {x} : {y})",
            f"in[{x} % N]",
            f"in[{self.pick(1, 2, 3, 7)} * id + {small}]",
            f"in[{self.pick('N - id', 'N - 2 * id', 'min(max(id - 2, 0), n)', 'id / n')}]",
            f"(id >= {small} ? in[unsigned(id) - {small}] : {x})",
            f"unsigned(((const {self.pick('char', 'short', 'long')}*)in)[id + {small}] + {x})",
            f"local[{x} % 8]",
            f"bytes[{x} % 6]",
            f"mix({x}, {y})",
        )

    def condition(self, depth=1):
        return self.pick(
            f"{self.value(depth)} % {self.pick(2, 3, 7)} == 0",
            f"{self.value(depth)} < {self.value(0)}",
            f"{self.pick('t', 'id', 'threadIdx.x')} {self.pick('<', '>', '>=')} "
            f"{self.pick(1, 15, 16, 31, 32, 50, 'n / 9')}",
            f"{self.uniform()} % 2",
        )

    def block(self, depth, together, in_loop):
        count = self.random.randint(1, 3) + 3 * (depth == 3)
        statements = (self.statement(depth, together, in_loop) for _ in range(count))
        return "{\n" + "\n".join(statements) + "\n}"

    def statement(self, depth, together, in_loop):
        """With `together`, all threads of the block get here. `in_loop` allows leaving one."""
        kinds = [self.assignment, self.assignment, self.store]
        if together and self.has_barriers:
            kinds.append(self.exchange_in_block)
        if together and self.has_warp_operations:
            kinds.append(self.exchange_in_warp)
        if depth > 0 and self.random.random() < 0.5:
            return self.pick(self.branch, self.branch, self.loop, self.switch)(
                depth - 1, together, in_loop
            )
        leaving = ["break", "continue"] * in_loop + ["return"] * self.may_return
        if leaving and self.random.random() < 0.2:
            return f"if ({self.condition()}) {self.pick(*leaving)};"
        return self.pick(*kinds)()

    def assignment(self):
        return f"{self.variable()} {self.pick('=', '+=', '^=')} {self.value()};"

    def store(self):
        return self.pick(
            f"local[{self.value(1)} % 8] += {self.value(1)};",
            f"bytes[{self.value(1)} % 6] = {self.value(1)};",
            f"out[N / 2 + id] += {self.value(1)};",
            f"((Triple*)(out + N))[id] = Triple{{a, {self.value(1)}, c}};",
            f"((uint4*)(out + 3 * N))[id] = ((const uint4*)in)[{self.value(1)} % N];",
            f"atomicAdd(out + 5 * N - 1 - {self.value(1)} % 4, {self.value(1)});",
            f"atomicMax(out + 5 * N - 9, {self.value(1)});",
            self.use_fields(),
            self.use_fields(),
        )

    def use_fields(self):
        """Reads and writes the thread's own Triple in any order, under several spellings."""
        # The compiler cannot know that the last pointer is the same as the first.
        arrays = ("(out + N)", "(out + N)", "(out + N)", "(out + N + n - 1000)")

        def field():
            array, index = self.pick(*arrays), self.random.randrange(3)
            return self.pick(
                f"{array}[3 * id + {index}]", *[f"((Triple*){array})[id].{'xyz'[index]}"] * 3
            )

        pitch = self.pick(2, 3, 4, 6, 8, -2)
        steps = [
            self.pick(
                f"{field()} = {self.variable()};",
                f"{field()} += {field()};",
                f"{self.variable()} ^= {field()} + {field()};",
                f"{self.variable()} += (in + N)[{pitch} * id + {self.random.randrange(5)}];",
            )
            for _ in range(6)
        ]
        return "{ " + " ".join(steps) + " }"

    def exchange_in_block(self):
        return self.pick(
            f"tile[t] = {self.value(1)}; __syncthreads(); "
            f"{self.variable()} += tile[{self.pick('threads - 1 - t', '0', 'a % threads')}]; "
            "__syncthreads();",
            f"{self.variable()} += __syncthreads_count({self.condition()});",
        )

    def exchange_in_warp(self):
        return f"{self.variable()} += " + self.pick(
            f"__shfl_xor_sync(~0u, {self.value(1)}, {self.pick(1, 4, 16)});",
            f"__shfl_down_sync(~0u, {self.value(1)}, {self.pick(1, 3)}, {self.pick(8, 32)});",
            f"__shfl_sync(~0u, {self.value(1)}, {self.value(1)});",
            f"__ballot_sync(~0u, {self.condition()});",
        )

    def branch(self, depth, together, in_loop):
        together = together and self.random.random() < 0.4
        test = f"{self.uniform()} % 2" if together else self.condition()
        text = f"if ({test}) {self.block(depth, together, in_loop)}"
        return text + self.pick("", f" else {self.block(depth, together, in_loop)}")

    def switch(self, depth, together, in_loop):
        cases = (
            f"{label}: {self.block(0, False, False)} {self.pick('break;', '')}"
            for label in ("case 0", "case 1: case 3", "case 4", "default")
        )
        return f"switch ({self.value(1)} % 6) {{\n" + "\n".join(cases) + "\n}"

    def loop(self, depth, together, in_loop):
        i = f"i{len(self.counters)}"
        together = together and self.random.random() < 0.5
        uniform = f"int {i} = 0; {i} < {self.uniform()} % 5; ++{i}"
        header = self.pick(
            uniform,
            f"int {i} = {self.value(1)} % 6; {i} > 0; --{i}",
            f"int {i} = id; {i} < n; {i} += blockDim.x * gridDim.x * 3 + 200",
        )
        self.counters.append(i)
        body = self.block(depth, together, not together)
        self.counters.pop()
        return f"for ({uniform if together else header}) {body}"


def program(seed, kernels):
    definitions, launches = [], []
    for index in range(kernels):
        name = f"kernel_{seed}_{index}"
        is_joinable = index % 5 == 4
        kernel = _Kernel(random.Random(name), is_joinable)
        closing = "\nout[id] = a + 3 * b + 5 * c + 7 * d + local[a % 8] + bytes[b % 6];\n}"
        # A kernel with a barrier gets loops however little they gain.
        opening = _OPENING.format(name=name) + "__syncthreads();" * (index % 4 != 0)
        body = kernel.block(3, True, False)
        if is_joinable:
            opening = _JOINABLE_OPENING.format(name=name)
            for spelling, replacement in _JOINABLE_SPELLINGS.items():
                body = body.replace(spelling, replacement)
        definitions.append(opening + body + closing)
        shapes = _WHOLE_WARPS if kernel.has_warp_operations else _ANY_BLOCKS
        for shape in kernel.random.sample(shapes, 3):
            launches.append(f'  report("{name}", {name}, dim3({shape}));')
    return "\n".join((_PRELUDE, *definitions, "int main() {", *launches, "}", ""))
