"""A block barrier that only some of the live threads reach.

A value differs between threads if it comes from a thread's index or from an atomic. Whatever is
read from one address, or is not understood, counts as the same for all, which errs towards silence.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from offload.inspection.advice.control_flow import ControlFlow, reach, reverse
from offload.inspection.advice.instructions import Instruction, advice_at, blocks_of
from offload.inspection.model import Advice
from offload.inspection.positions import Locator
from offload.ir.module import NAME, Module, Symbol

_BARRIER = re.compile(
    r"llvm\.amdgcn\.s\.barrier$|llvm\.nvvm\.barrier(?:0|\.cta\.(?:sync|red\.\w+)\.aligned\.all)"
    r"|__offload_cpu_barrier"
)
_THREAD_INDEX = re.compile(
    r"llvm\.amdgcn\.(?:workitem\.id|mbcnt)|llvm\.nvvm\.read\.ptx\.sreg\.(?:tid|laneid|warpid)"
    r"|__offload_cpu_thread_id"
)
_INCOMING = re.compile(rf"\[ (.+?), (%{NAME}) \]")
_EFFECTS = ("store", "call", "atomicrmw", "cmpxchg")
_MAX_CALL_DEPTH = 100


def divergent_barriers(frontend: Module) -> Iterator[Advice]:
    if not any(_BARRIER.match(name) for name in frontend.symbols):
        return
    module = _in_registers(frontend)
    analysis = _Analysis(module)
    for kernel in module.kernels:
        if kernel.name in analysis.waiting:
            analysis.result_differs(_Call(kernel.name, frozenset(), ends_thread=True))
    for barrier, branch in analysis.findings.items():
        place, cause = (analysis.locator.of_instruction(each.text) for each in (barrier, branch))
        if place:
            where = f" on line {cause.line}" if cause and cause.file == place.file else ""
            yield advice_at(
                place,
                "divergent-barrier",
                "correctness",
                f"only some of a block's threads may reach this barrier: the condition{where} "
                "differs between threads",
                "move the barrier out of the branch, or have the other threads return",
            )


def _in_registers(frontend: Module) -> Module:
    """With local variables as values, and the jumps out of scopes made direct."""
    import llvmlite.binding as llvm

    text = re.sub(r"(?m)^ +(?:call void @llvm\.lifetime\.|#dbg_).*\n", "", str(frontend))
    # The passes run for this machine, because LLVM threads no jumps for a GPU.
    text = re.sub(r' (?:optnone|"target-(?:cpu|features)"="[^"]*")', "", text)
    llvm.initialize_native_target()
    module = llvm.parse_assembly(text.encode(errors="replace").decode(), llvm.create_context())
    machine = llvm.Target.from_default_triple().create_target_machine()
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options())
    passes = llvm.create_new_module_pass_manager()
    passes.add_sroa_pass()
    passes.add_jump_threading_pass()
    passes.run(module, builder)
    return Module.parse(str(module))


@dataclass(frozen=True)
class _Call:
    function: str
    differing_arguments: frozenset[int]
    ends_thread: bool  # Nothing follows it, so to return from it is to return from the kernel.


@dataclass
class _Divergence:
    """What differs between the threads in one call of a function."""

    values: set[str | None]
    branches: set[str] = field(default_factory=set)


class _Analysis:
    def __init__(self, module: Module) -> None:
        self.module = module
        self.locator = Locator(module)
        self.findings: dict[Instruction, Instruction] = {}  # a barrier, and the branch around it
        callers = reverse({each.name: list(each.references()) for each in module.functions()})
        self.waiting = reach(filter(_BARRIER.match, module.symbols), callers)
        self._flows: dict[str, ControlFlow] = {}
        self._is_barrier: dict[str, bool] = {}
        self._results: dict[_Call, bool] = {}
        self._depth = 0
        # A loop's node names the position of its test.
        loops = (text for name, text in module.metadata.items() if f"!{{{name}, " in text)
        self._loop_tests = {each for text in loops for each in re.findall(r"!\d+", text)[1:2]}

    def result_differs(self, call: _Call) -> bool:
        """Also records the findings in that call."""
        if call not in self._results and self._depth < _MAX_CALL_DEPTH:
            self._results[call] = False  # for recursion
            self._depth += 1
            self._results[call] = self._analyse(call)
            self._depth -= 1
        return self._results.get(call, False)

    def _flow(self, name: str) -> ControlFlow:
        if name not in self._flows:
            self._flows[name] = ControlFlow(blocks_of(self.module.symbols[name]))
        return self._flows[name]

    def _waits(self, instruction: Instruction) -> bool:
        name = instruction.callee
        if name is None or name not in self.waiting:
            return False
        if name not in self._is_barrier:
            function = self.module.symbols[name]
            self._is_barrier[name] = not function.is_defined
            if function.is_defined:
                flow = self._flow(name)
                barriers = flow.holding(self._waits)
                # A library's function may wait for the block only if a group is the block.
                is_certain = self.locator.of_symbol(function) or flow.always_passes(barriers)
                self._is_barrier[name] = bool(barriers and is_certain)
        return self._is_barrier[name]

    def _is_loop_test(self, branch: Instruction) -> bool:
        position = self.locator.debug.attachment(branch.text)
        return "!llvm.loop" in branch.text or position in self._loop_tests

    def _analyse(self, call: _Call) -> bool:
        function, flow = self.module.symbols[call.function], self._flow(call.function)
        barriers = flow.holding(self._waits)
        effects = flow.holding(lambda each: each.opcode in _EFFECTS)
        if not call.ends_thread:
            effects.update(flow.returns)
        edges = flow.successors
        if barriers and call.ends_thread:
            edges = flow.without_early_returns(barriers, effects, self._is_loop_test)
        elif barriers:
            returning = flow.leading_to(flow.returns)  # The rest end in a trap.
            edges = {label: [x for x in each if x in returning] for label, each in edges.items()}
        meeting = flow.meeting_points(edges)
        state = _Divergence({_parameter(function, index) for index in call.differing_arguments})
        tails = self._tail_calls(flow, effects) if call.ends_thread else set()

        known = -1
        while known != len(state.values) + len(state.branches):
            known = len(state.values) + len(state.branches)
            for label, block in flow.blocks.items():
                for each in block:
                    if each.result not in state.values and self._differs(
                        each, state, each in tails
                    ):
                        state.values.add(each.result or each.text)
                is_fork = len(edges[label]) > 1 and block[-1].operands[0] in state.values
                if is_fork and label not in state.branches:
                    state.branches.add(label)
                    join = meeting.get(label, "")
                    apart = reach(edges[label], {**edges, join: []}) - {join}
                    state.values.update(_merges(flow, label, apart, join))
                    for each in (x for one in apart & barriers for x in flow.blocks[one]):
                        if self._waits(each):
                            self.findings.setdefault(each, block[-1])
        returned = (x for label in flow.returns for x in flow.blocks[label][-1].operands)
        return not state.values.isdisjoint(returned)

    def _tail_calls(self, flow: ControlFlow, effects: set[str]) -> set[Instruction]:
        works = flow.leading_to(effects)
        return {
            [each for each in flow.blocks[label] if each.opcode in _EFFECTS][-1]
            for label in effects
            if works.isdisjoint(flow.successors[label])
        }

    def _differs(self, instruction: Instruction, state: _Divergence, is_tail: bool) -> bool:
        if instruction.opcode in ("atomicrmw", "cmpxchg"):
            return True
        name = instruction.callee
        from_operands = not state.values.isdisjoint(instruction.operands)
        function = self.module.symbols.get(name or "")
        if name is None or function is None:
            return from_operands
        if name in self.waiting and not self.locator.of_symbol(function):
            return False  # __syncthreads_or and its like give all threads one answer.
        if not function.is_defined:
            return from_operands or bool(_THREAD_INDEX.match(name))
        if name not in self.waiting and (from_operands or instruction.result is None):
            return from_operands
        arguments = enumerate(instruction.arguments)
        differing = frozenset(index for index, each in arguments if each in state.values)
        return self.result_differs(_Call(name, differing, is_tail))


def _parameter(function: Symbol, index: int) -> str:
    return "".join(function.parameters[index : index + 1]).rpartition(" ")[2]


def _merges(flow: ControlFlow, branch: str, apart: set[str], join: str) -> Iterator[str | None]:
    """The values that depend on which way a thread went at the branch."""
    for label in (*apart, join):
        for each in flow.blocks.get(label, ()):
            if each.opcode == "phi":
                incoming = _INCOMING.findall(each.rest)
                values = {
                    value for value, origin in incoming if origin in apart or origin == branch
                }
                if label != join or len(values) > 1:
                    yield each.result
