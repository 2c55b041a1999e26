"""A module: the kernels and variables of one compiled source."""

from __future__ import annotations

import os
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from offload import signature
from offload.api.code import Code
from offload.api.instances import find_instance, interface_of
from offload.api.names import OUR_PREFIX, find_by_name, find_kernels, normalize, without_arguments
from offload.codeobjects.names import split_declaration
from offload.errors import OffloadError, nearest
from offload.files import replace_file
from offload.runtime.device import Device
from offload.runtime.errors import ArgumentError, UnknownNameError

if TYPE_CHECKING:
    import numpy as np

    from offload.api.kernel import Kernel
    from offload.api.recipe import Recipe
    from offload.api.variable import Variable

_INSIDE_A_FUNCTION = "_ZZ"  # How the symbols of static locals start.
_NAMES_IN_A_MESSAGE = 12


class Module:
    """`module.saxpy`, `module.ns.fill` and `module["scale<float>"]` give kernels and variables."""

    def __init__(self, code: Code, recipe: Recipe | None = None) -> None:
        self._code = code
        self._recipe = recipe
        self._lock = threading.RLock()
        # What the source itself holds. Names mean the same whatever is instantiated later.
        self._signature = signature.ModuleSignature(
            tuple(each for each in code.signature.kernels if OUR_PREFIX not in each.symbol),
            tuple(each for each in code.signature.variables if OUR_PREFIX not in each.symbol),
        )
        self._kernels: dict[str, Kernel] = {}  # by symbol
        self._by_name: dict[str, Any] = {}
        self._instantiations: list[tuple[str, list[str] | None]] = []  # those that _code holds
        self._requested: list[tuple[str, list[str] | None]] = []  # all of them
        self._own = set(vars(self))  # The last, because it turns assignment over to variables.

    @property
    def device(self) -> Device | None:
        """None when no device of this machine can run the code."""
        return self._code.device

    @property
    def architectures(self) -> tuple[str, ...]:
        return self._code.architectures

    @property
    def kernels(self) -> tuple[Kernel, ...]:
        """Those of the source, and the templates instantiated so far."""
        with self._lock:
            own = [self._kernel(each, self._code) for each in self._signature.kernels]
            return tuple(dict.fromkeys((*own, *self._kernels.values())))

    @property
    def variables(self) -> tuple[Variable, ...]:
        return tuple(map(self._variable, self._variables()))

    def dtype(self, name: str) -> np.dtype[Any]:
        """The NumPy layout of a C++ type that a kernel or a variable uses."""
        from offload.runtime.elements import dtype_of

        roots = [each.type for kernel in self.kernels for each in kernel.parameters]
        roots += [each.type for each in self._variables()]
        types = {
            normalize(spelling): ctype
            for root in roots
            for ctype in _types_within(root)
            for spelling in (ctype.canonical, ctype.name)
            if ctype.kind != "opaque" and ctype.size and (ctype.fields or ctype.kind != "struct")
        }
        if normalize(name) not in types:
            raise self._unknown("type", name, list(types))
        return dtype_of(types[normalize(name)])

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a bundle for `offload.load`, with the templates instantiated so far."""
        if not isinstance(path, str | os.PathLike):
            raise ArgumentError(f"cannot save a module to {path!r}", fix="pass a path")
        with self._lock:
            data = self._code.data
            if self._recipe is not None and self._requested != self._instantiations:
                data = self._recipe.build_with(self._requested)
        try:
            replace_file(Path(path), data)
        except OSError as error:
            raise OffloadError(f"cannot write {path}", why=error.strerror) from None

    def __getitem__(self, name: str) -> Any:
        """A kernel, an overloaded set of kernels, a variable or a namespace."""
        if not isinstance(name, str):
            raise ArgumentError(
                f"a module is indexed by a name, not by {name!r}",
                fix="write module.kernel_name[grid, block](...)",
            )
        with self._lock:
            if name not in self._by_name:
                if not find_kernels(name, self._signature.kernels):
                    if variables := find_by_name(name, self._variables()):
                        return self._variable(_only(name, variables))
                    if any(each.startswith(f"{normalize(name)}::") for each in self._names()):
                        return Namespace(self, normalize(name))
                self._by_name[name] = self._find_kernel(name)
            return self._by_name[name]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or "_own" not in vars(self):
            raise AttributeError(name)
        found = self[name]
        if name in self._by_name:
            vars(self)[name] = found  # Launches do not come this way again.
        return found

    def __setattr__(self, name: str, value: Any) -> None:
        """Assigning to a variable's name sets it on the device."""
        if name in vars(self).get("_own", ()) or "_own" not in vars(self):
            return super().__setattr__(name, value)
        self._set_variable(name, value)

    def __contains__(self, name: object) -> bool:
        if not isinstance(name, str):
            return name in self.kernels
        known = [kernel.description for kernel in self.kernels]
        return bool(find_kernels(name, known) or find_by_name(name, self._variables()))

    def __iter__(self) -> Iterator[Kernel]:
        return iter(self.kernels)

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *dir(Namespace(self, ""))})

    def __repr__(self) -> str:
        place = self.device or f"{', '.join(self.architectures)} (no such device here)"
        return f"<Module {self._code.name} for {place}: {_listing(self._names()) or 'empty'}>"

    def _names(self) -> list[str]:
        kernels = (*self._signature.kernels, *(each.description for each in self._kernels.values()))
        names = [each.name for each in kernels] + [each.name for each in self._variables()]
        return list(dict.fromkeys(map(normalize, names)))

    def _variables(self) -> list[signature.Variable]:
        return [
            each
            for each in self._code.signature.variables
            if OUR_PREFIX not in each.symbol and not each.symbol.startswith(_INSIDE_A_FUNCTION)
        ]

    def _variable(self, description: signature.Variable) -> Variable:
        from offload.api.variable import Variable

        return Variable(description, lambda: self._code)

    def _set_variable(self, name: str, value: Any) -> None:
        found = find_by_name(name, self._variables())
        if not found:
            raise self._unknown("variable", name, [each.name for each in self._variables()])
        self._variable(_only(name, found)).set(value)

    def _kernel(self, description: signature.Kernel, code: Code) -> Kernel:
        from offload.api.kernel import Kernel

        if description.symbol not in self._kernels:
            self._kernels[description.symbol] = Kernel(description, code)
        return self._kernels[description.symbol]

    def _find_kernel(self, name: str) -> Any:
        from offload.api.overloads import Overloads

        found = find_kernels(name, self._signature.kernels)
        if len({without_arguments(each.name) for each in found}) > 1:
            _only(name, found)
        if found:
            kernels = [self._kernel(each, self._code) for each in found]
            return kernels[0] if len(kernels) == 1 else Overloads(name, kernels)
        if "<" in split_declaration(name)[0] and self._recipe is not None:
            return self._instantiate(self._recipe, name)
        if self._recipe is not None and self._recipe.declares_template(name.rpartition(":")[2]):
            raise UnknownNameError(
                f"{name} is a template", fix=f"give its arguments, as in module['{name}<float>']"
            )
        raise self._unknown("kernel or variable", name, self._names())

    def _instantiate(self, recipe: Recipe, name: str) -> Kernel:
        wanted = [*self._instantiations, split_declaration(name.strip())]
        code = Code.from_bundle(recipe.build_with(wanted), self._code.name, self.device)
        if not interface_of(self._code.signature) <= interface_of(code.signature):
            raise OffloadError(
                f"cannot instantiate {name}",
                why=f"a header of {self._code.name} has changed since it was compiled",
                fix="compile it again",
            )
        description = find_instance(name, code.signature, self._code.signature)
        if description.symbol in self._kernels:
            return self._kernels[description.symbol]
        self._requested.append(wanted[-1])
        if any(OUR_PREFIX not in each.symbol for each in code.signature.variables):
            # Each code object has its own variables, so all the kernels must move to the new one.
            code.take_over_from(self._code)
            for kernel in self._kernels.values():
                kernel.move(self._code, code)
            self._code, self._instantiations = code, wanted
        return self._kernel(description, code)

    def _unknown(self, what: str, name: str, choices: list[str]) -> UnknownNameError:
        guess = nearest(normalize(name), choices)
        fix = f"did you mean '{guess}'?" if guess else None
        if "<" in name and self._recipe is None:
            fix = "a loaded module cannot instantiate templates: do that before it is built"
        why = f"it has {_listing(choices) or 'none'}"
        return UnknownNameError(f"{self._code.name} has no {what} '{name}'", why=why, fix=fix)


class Namespace:
    def __init__(self, module: Module, name: str) -> None:
        vars(self).update(_module=module, _prefix=name and f"{name}::")

    def __getitem__(self, name: str) -> Any:
        return self._module[f"{self._prefix}{name}"]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self[name]

    def __setattr__(self, name: str, value: Any) -> None:
        self._module._set_variable(self._prefix + name, value)

    def __dir__(self) -> list[str]:
        inside = [name for name in self._module._names() if name.startswith(self._prefix)]
        return sorted(
            {without_arguments(name[len(self._prefix) :]).split("::")[0] for name in inside}
        )

    def __repr__(self) -> str:
        return f"<namespace {self._prefix[:-2]}: {_listing(dir(self))}>"


def _only(name: str, found: list[Any]) -> Any:
    if len(found) > 1:
        raise UnknownNameError(
            f"'{name}' is ambiguous",
            why=f"it may be {_listing([each.name for each in found])}",
            fix=f"give the full name, as in module['{found[0].name}']",
        )
    return found[0]


def _types_within(ctype: signature.CType) -> Iterator[signature.CType]:
    yield ctype
    for inner in [ctype.element] if ctype.element else [field.type for field in ctype.fields]:
        yield from _types_within(inner)


def _listing(names: list[str]) -> str:
    more = len(names) - _NAMES_IN_A_MESSAGE
    return ", ".join(names[:_NAMES_IN_A_MESSAGE]) + (f" and {more} more" if more > 0 else "")
