"""What stands for each value of the scalar kernel in the vector loop."""

from __future__ import annotations

from offload.backends.cpu.loops.code import Code, Variable
from offload.backends.cpu.loops.kernel import Kernel
from offload.backends.cpu.loops.shapes import Shapes
from offload.backends.cpu.loops.vectors import Vectors
from offload.backends.cpu.text.syntax import Operand

# Stands for the mask among the kernel's own names.
_MASK = Operand("i1", "mask")


class Values:
    """A value has a base (what lane 0 holds), a vector or both, as its shape says."""

    def __init__(self, kernel: Kernel, shapes: Shapes, code: Code, vectors: Vectors) -> None:
        self._kernel, self._shapes = kernel, shapes
        self._code, self._vectors = code, vectors
        # Both are keyed by the name and by whether it is the vector.
        self._variables: dict[tuple[str, bool], Variable] = {}
        self._at_hand: dict[tuple[str, bool], str] = {}
        self._everywhere: dict[tuple[str, bool], str] = {}

    @property
    def mask(self) -> str:
        """The lanes that are running. There is always at least one."""
        return self._fetch(_MASK.value, True)

    @mask.setter
    def mask(self, mask: str) -> None:
        self._keep(_MASK, True, mask)

    def base(self, operand: Operand) -> Operand:
        if operand.value not in self._kernel.definitions:
            return Operand(operand.type, operand.value)
        return Operand(operand.type, self._fetch(operand.value, False))

    def vector(self, operand: Operand) -> Operand:
        shape = self._shapes.of(operand)
        if shape.has_vector:
            value = self._fetch(operand.value, True)
        else:
            value = self._vectors.sequence(self.base(operand), shape.stride or 0)
        return Operand(self._vectors.wide(operand.type), value)

    def define(self, result: Operand, *, base: str = "", vector: str = "") -> None:
        """A base alone also serves for a result that might have varied, but does not."""
        shape = self._shapes.of(result)
        if shape.has_base:
            self._keep(result, False, base)
        if shape.has_vector:
            self._keep(result, True, vector or self._vectors.splat(Operand(result.type, base)))

    def abandon(self, name: str) -> None:
        """Its block has been passed over. Saying so spares LLVM keeping an older value."""
        for is_vector in (False, True):
            if variable := self._variables.get((name, is_vector)):
                self._code.write(variable, "poison")

    def prepare(self, result: Operand) -> None:
        shape = self._shapes.of(result)
        for is_vector, is_needed in ((False, shape.has_base), (True, shape.has_vector)):
            if is_needed:
                self._variable(result, is_vector)

    def forget(self) -> None:
        """Call this on entering a block that the earlier ones do not dominate."""
        self._at_hand.clear()

    def keep_for_good(self) -> None:
        """The values defined so far dominate all the rest."""
        self._everywhere, self._at_hand = self._at_hand, {}

    def _variable(self, result: Operand, is_vector: bool) -> Variable:
        key = (result.value, is_vector)
        if key not in self._variables:
            type_ = self._vectors.wide(result.type) if is_vector else result.type
            self._variables[key] = self._code.variable(type_)
        return self._variables[key]

    def _keep(self, result: Operand, is_vector: bool, value: str) -> None:
        self._at_hand[result.value, is_vector] = value
        self._code.write(self._variable(result, is_vector), value)

    def _fetch(self, name: str, is_vector: bool) -> str:
        key = (name, is_vector)
        known = self._at_hand.get(key) or self._everywhere.get(key)
        return known or self._code.read(self._variables[key])
