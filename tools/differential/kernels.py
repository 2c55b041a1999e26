"""Whole kernels, each a function of its seed alone, and programs that run many of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from tools.differential.arguments import Layout, Layouts
from tools.differential.expressions import TYPES, WEIGHTED_TYPES, Scope
from tools.differential.statements import COUNTERS, LOCAL_LENGTH, Statements, Together

_WHOLE_WARPS = ((32, 1, 1), (64, 1, 1), (96, 1, 1), (128, 1, 1), (16, 4, 1), (8, 4, 3))
_PARTIAL_WARPS = ((1, 1, 1), (7, 3, 2), (33, 1, 1), (100, 1, 1))
_GRIDS = ((1, 1, 1), (2, 1, 1), (3, 1, 1), (1, 2, 2))
_FEATURES = ("local", "atomic", "warp", "barrier", "call", "return")
_POSITION = (
    "const u32 t = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);",
    "const u32 b = blockIdx.x + gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z);",
    "const u32 id = b * blockDim.x * blockDim.y * blockDim.z + t;",
    "u64 hash = id;",
)


@dataclass(frozen=True)
class Kernel:
    name: str
    source: str
    launch: str


def _input(random: Random, type_name: str) -> str:
    array = {"f32": "floats", "f64": "doubles"}.get(type_name, "integers")
    return f"{type_name}(memory->{array}[(id + {random.randrange(256)}) % input_count])"


def _function(random: Random, name: str, parameter: Layout) -> tuple[str, str]:
    """A function that is really called, and its result's type."""
    scope = Scope(random)
    scope.add("u32", "t")
    for type_name, path in parameter.scalars:
        scope.add(type_name, f"p{path}")
    result = random.choice(TYPES)
    head = (
        f"__device__ __noinline__ {result} {name}(Memory* memory, u32 t, {parameter.type_name} p)"
    )
    return f"{head} {{ return {scope.expression(result, 3)}; }}", result


def _shared_memory(statements: Statements, *, is_dynamic: bool) -> list[str]:
    element = statements.shared_type
    dynamic = f"extern __shared__ u64 dynamic[]; {element}* shared = ({element}*)dynamic;"
    return [
        dynamic if is_dynamic else f"__shared__ {element} shared[{statements.threads}];",
        f"__shared__ u64 tallies[{COUNTERS}];",
        f"for (u32 k = t; k < {COUNTERS}; k += {statements.threads}) tallies[k] = k;",
        "__syncthreads();",
    ]


def _body(statements: Statements) -> list[str]:
    random, scope = statements.random, statements.scope
    lines = []
    for name, type_name in statements.variables.items():
        lines.append(f"{type_name} {name} = {_input(random, type_name)};")
        scope.add(type_name, name)
    if "local" in statements.features:
        values = ", ".join(_input(random, statements.local_type) for _ in range(LOCAL_LENGTH))
        lines.append(f"{statements.local_type} local[] = {{{values}}};")
        scope.add(statements.local_type, f"local[hash % {LOCAL_LENGTH}]")
    lines += statements.block(random.randint(2, 5), Together.BLOCK, depth=2)
    if "return" in statements.features:
        lines.append("memory->results[id] = hash;")
        lines.append(f"if ({scope.expression('bool')}) return;")
        lines += statements.block(2, Together.THREAD, depth=1)
    lines += [f"hash = fold(hash, {name});" for name in statements.variables]
    return [*lines, "memory->results[id] = hash;"]


def generate_kernel(seed: int) -> Kernel:
    random = Random(seed)
    name = f"kernel{seed}"
    features = frozenset(feature for feature in _FEATURES if random.random() < 0.45)
    block = random.choice(_WHOLE_WARPS if "warp" in features else _WHOLE_WARPS + _PARTIAL_WARPS)
    layouts = Layouts(random, name)
    parameters = [layouts.any() for _ in range(random.randint(1, 3))]
    scope, uniform = Scope(random), Scope(random)
    scope.add("u32", "id")
    scope.add("u64", "hash")
    lines = list(_POSITION)
    for index, parameter in enumerate(parameters):
        for type_name, path in parameter.scalars:
            lines.append(f"hash = fold(hash, p{index}{path});")
            if "t %" not in path:
                uniform.add(type_name, f"p{index}{path}")
    for type_name, values in uniform.values.items():
        scope.add(type_name, random.choice(values))
    definitions = list(layouts.definitions)
    if "call" in features:
        function, result = _function(random, f"{name}_function", parameters[0])
        definitions.append(function)
        scope.add(result, f"{name}_function(memory, u32(hash), p0)")

    statements = Statements(
        random,
        scope,
        variables={f"v{index}": random.choice(WEIGHTED_TYPES) for index in range(4)},
        uniform=uniform,
        threads=block[0] * block[1] * block[2],
        local_type=random.choice(TYPES),
        shared_type=random.choice(TYPES),
        features=features,
    )
    is_dynamic = "barrier" in features and random.random() < 0.4
    if "barrier" in features:
        lines += _shared_memory(statements, is_dynamic=is_dynamic)
    lines += _body(statements)

    declared = "".join(f"{p.type_name} p{index}, " for index, p in enumerate(parameters))
    head = f"__global__ void {name}({declared}Memory* memory) {{"
    shape = f"dim3{random.choice(_GRIDS)}, dim3{block}, {8 * statements.threads * is_dynamic}"
    passed = "".join(f"{parameter.initializer}, " for parameter in parameters)
    return Kernel(
        name,
        "\n".join([*definitions, head, *("  " + line for line in lines), "}"]),
        f"{name}<<<{shape}>>>({passed}harness.fresh_memory());",
    )


def generate_program(seeds: Iterable[int]) -> str:
    kernels = [generate_kernel(seed) for seed in seeds]
    calls = "".join(f'  {k.launch}\n  harness.report("{k.name}");\n' for k in kernels)
    main = f"int main() {{\n  Harness harness;\n{calls}}}\n"
    return "\n\n".join(['#include "harness.h"', *(kernel.source for kernel in kernels), main])
