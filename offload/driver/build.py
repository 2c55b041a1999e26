"""Carries out a build: plans each phase, runs it, and moves the results into place."""

from __future__ import annotations

import contextlib
import functools
import os
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from offload import paths
from offload.backends.base import Context
from offload.cache import digest
from offload.driver import diagnostics, frontend, library_paths, plan, steps
from offload.driver.dependencies import dependency_rule
from offload.driver.device_link import UnlinkedUnit, extract_unlinked, plan_device_link
from offload.driver.linker import linker_command, plan_link
from offload.driver.native import runtime_archive
from offload.driver.outputs import Outputs, check_request, output_path
from offload.driver.runner import Runner, working_folder
from offload.driver.targets import choose_targets
from offload.driver.task_cache import TaskCache
from offload.driver.tools import Tools, find_tools
from offload.driver.unit import Unit, read_units
from offload.errors import CompileError, OffloadError
from offload.files import stamp, tree_stamp
from offload.job import Job, Task
from offload.options import DependencyOptions, Options, Product, Source
from offload.vendor_tools import find_libdevice, find_rocm_bitcode

_BARE_CODE_OBJECTS = {".hsaco": "hsaco", ".ptx": "ptx", ".cubin": "cubin"}
# Besides the compiler, these decide what becomes of device code.
_CODE_GENERATORS = ("ir", "backends", "driver", "devicelib")


def build(options: Options) -> None:
    """Warnings go to standard error. Nothing is written unless everything succeeds."""
    check_request(options)
    with open_build(options) as ongoing:
        ongoing.make_product()
        ongoing.outputs.deliver()


def compile_bundle(options: Options) -> bytes:
    """The device code of the sources, as --device-only writes it."""
    try:
        with open_build(replace(options, product=Product.DEVICE_CODE)) as ongoing:
            return ongoing.write_bundle(ongoing.compile_device_code()).read_bytes()
    except CompileError as error:
        error.diagnostics = diagnostics.without_colour(error.diagnostics)
        raise


@contextlib.contextmanager
def open_build(options: Options) -> Iterator[Build]:
    tools = find_tools(options.toolchain, options.host_compiler)
    with working_folder() as work:
        if options.dry_run:
            print(f"mkdir -p {shlex.quote(str(work))}")
        ongoing = Build(options, tools, work)
        try:
            yield ongoing
        finally:
            if options.save_temps:
                ongoing.outputs.save_temporaries(work)


@dataclass(frozen=True)
class _Compiled:
    unit: Unit
    host: Task
    devices: list[plan.DevicePlan]

    @property
    def passes(self) -> list[Task]:
        return [self.host, *(each.task for each in self.devices)]

    @property
    def images(self) -> tuple[steps.ImageFile, ...]:
        return tuple(image for each in self.devices for image in each.images)


class Build:
    def __init__(self, options: Options, tools: Tools, work: Path) -> None:
        self.options = options
        self.tools = tools
        self.work = work
        self.units = read_units(options, work)
        self.outputs = Outputs(options)

    @cached_property
    def contexts(self) -> list[Context]:
        targets = choose_targets(self.options, self.tools)
        return [self.tools.context(target, self.options.device) for target in targets]

    def run(self, tasks: Sequence[Task]) -> None:
        salted = [replace(task, cache_salt=self._cache_salt) for task in tasks]
        diagnostics.show(self._runner.run(salted))

    def make_product(self) -> None:
        product = self.options.product
        if product in (Product.PREPROCESSED, Product.DEPENDENCIES):
            self._preprocess()
        elif product is Product.DEVICE_CODE:
            self._device_code()
        elif product is Product.OBJECT:
            self._objects()
        else:
            self._link()

    def compile_device_code(self) -> list[steps.ImageFile]:
        """Several sources become one module."""
        options = replace(self.options, relocatable_device_code=len(self.units) > 1)
        compiled = [self._plan(unit, options) for unit in self.units]
        for each in compiled:
            if not each.devices:
                raise OffloadError(f"{each.unit.path} has no device code: it is not CUDA or HIP")
        passes = [device.task for each in compiled for device in each.devices]
        self.run(passes)
        self._add_dependencies(passes, output_path(self.options, self.units[0].path))
        if len(compiled) == 1:
            return list(compiled[0].images)
        return self._link_device_code([_unlinked(each) for each in compiled])

    def write_bundle(self, images: Sequence[steps.ImageFile]) -> Path:
        bundle = self.work / "device-code.offload"
        self.run([Task("the bundle", (steps.bundle_job(images, (), bundle),), (bundle,))])
        return bundle

    @cached_property
    def _runner(self) -> Runner:
        options = self.options
        cache = TaskCache(self.tools.cache, self.work, self.tools.toolchain.identity)
        reuse = options.use_cache and not options.save_temps
        return Runner(cache, reuse, options.jobs, echo=options.verbose, dry_run=options.dry_run)

    @cached_property
    def _cache_salt(self) -> str:
        vendors = [find_libdevice(), find_rocm_bitcode()] if self.options.device.vendor_math else []
        if any(unit.language.has_device_code for unit in self.units):
            vendors += [context.ptxas.path for context in self.contexts if context.ptxas]
        stamps = (stamp(path) for path in vendors if path)
        return digest(os.getcwd(), _own_stamp(), *stamps)  # noqa: PTH109

    def _with_libraries(self, unit: Unit, options: Options) -> Options:
        """NVIDIA's libraries are offered to a source only if they can serve all of its targets."""
        if unit.language.has_device_code:
            is_nvidia = all(context.target.vendor == "nvidia" for context in self.contexts)
        else:
            is_nvidia = not any(name.startswith(("gfx", "cpu")) for name in options.architectures)
        if not is_nvidia:
            return options
        flags = library_paths.include_flags(self.tools.cache, options.compile_flags)
        return replace(options, compile_flags=(*flags, *options.compile_flags))

    def _plan(self, unit: Unit, options: Options) -> _Compiled:
        options = self._with_libraries(unit, options)
        contexts = self.contexts if unit.language.has_device_code else []
        host = plan.plan_host(unit, options, self.tools.toolchain, contexts)
        devices = [plan.plan_device(unit, options, self.tools, each) for each in contexts]
        return _Compiled(unit, host, devices)

    def _compile(self) -> list[_Compiled]:
        compiled = [self._plan(unit, self.options) for unit in self.units]
        unprofiled = [str(unit.path) for unit in self.units if unit.language.has_device_code]
        if unprofiled and (flags := frontend.profiling_flags(self.options)):
            diagnostics.show(
                f"pyoffload: warning: {' '.join(flags)} has no effect on {', '.join(unprofiled)}: "
                "it applies only to C files and to those after -x c++\n"
            )
        self.run([task for each in compiled for task in each.passes])
        return compiled

    def _package(self, compiled: _Compiled, *, for_link: bool) -> Task:
        """Its outputs are the objects that stand for the source."""
        unit, (host,) = compiled.unit, compiled.host.outputs
        jobs: list[Job] = []
        objects = [host]
        is_relocatable = bool(compiled.devices) and self.options.relocatable_device_code
        if is_relocatable:
            objects = [unit.file("renamed.o")]
            jobs.append(steps.rename_job(host, objects[0], unit.hash))
        if unit.language.has_device_code and not (is_relocatable and for_link):
            bundle = plan.plan_bundle_object(
                str(unit.path), compiled.images, [unit.hash], unit.stem, self.tools.toolchain
            )
            jobs += bundle.jobs
            objects += bundle.outputs
        if len(objects) > 1 and not for_link:
            merged = unit.file("o")
            linker = self.tools.toolchain.linker
            jobs.append(Job("merge", (*linker, "-r", *map(str, objects), "-o", str(merged))))
            objects = [merged]
        return Task(str(unit.path), tuple(jobs), tuple(objects))

    def _objects(self) -> None:
        compiled = self._compile()
        packages = [self._package(each, for_link=False) for each in compiled]
        self.run(packages)
        for each, package in zip(compiled, packages, strict=True):
            output = output_path(self.options, each.unit.path)
            self._add_dependencies(each.passes, output)
            self.outputs.add(output, package.outputs)

    def _link(self) -> None:
        options = self.options
        output = output_path(options, next(iter(options.files)))
        compiled = self._compile()
        packages = [self._package(each, for_link=True) for each in compiled]
        self.run(packages)
        self._add_dependencies([task for each in compiled for task in each.passes], output)

        objects = iter(packages)
        inputs: list[Path | str] = []
        for each in options.inputs:
            inputs += next(objects).outputs if isinstance(each, Source) else [each]
        given = [each for each in options.inputs if not isinstance(each, Source)]
        unlinked = extract_unlinked(given, self.work)
        if options.relocatable_device_code:
            unlinked += [_unlinked(each) for each in compiled if each.devices]
        if unlinked or options.product is Product.DEVICE_LINK:
            device_object = self._device_object(unlinked)
            if options.product is Product.DEVICE_LINK:
                self.outputs.add(output, [device_object])
                return
            inputs.insert(0, device_object)

        inputs += library_paths.link_flags(self.tools.cache, inputs)
        linked = self.work / "linked"
        command, runtime = linker_command(self.tools), runtime_archive(self.tools)
        shared = options.product is Product.SHARED_LIBRARY
        self.run([plan_link(str(output), command, inputs, runtime, linked, shared=shared)])
        self.outputs.add(output, [linked], executable=True)

    def _device_object(self, units: Sequence[UnlinkedUnit]) -> Path:
        images = self._link_device_code(units) if units else []
        hashes = [unit.hash for unit in units]
        stem = self.work / "device-link"
        task = plan.plan_bundle_object(
            "the device code", images, hashes, stem, self.tools.toolchain
        )
        self.run([task])
        return task.outputs[0]

    def _link_device_code(self, units: Sequence[UnlinkedUnit]) -> list[steps.ImageFile]:
        plans = plan_device_link(units, self.options, self.tools, self.work)
        self.run([each.task for each in plans])
        return [image for each in plans for image in each.images]

    def _device_code(self) -> None:
        output = output_path(self.options, self.units[0].path)
        kind = self.options.code_object or _BARE_CODE_OBJECTS.get(output.suffix.lower(), "bundle")
        if kind == "ptx":  # Nothing would read the cubin, and ptxas is the slowest stage.
            self.contexts = [replace(context, ptxas=None) for context in self.contexts]
        images = self.compile_device_code()
        if kind == "bundle":
            self.outputs.add(output, [self.write_bundle(images)])
        else:
            self.outputs.add(output, [Path(_only_image(images, kind, output).path)])

    def _preprocess(self) -> None:
        options, toolchain = self.options, self.tools.toolchain
        for unit in self.units:
            contexts = self.contexts if unit.language.has_device_code else []
            with_libraries = self._with_libraries(unit, options)
            passes = plan.plan_preprocess(unit, with_libraries, toolchain, contexts)
            diagnostics.show(replace(self._runner, reuse=False).run(passes))
            if options.product is Product.PREPROCESSED:
                self.outputs.add(options.output, [task.outputs[0] for task in passes])
            self._add_dependencies(passes, Path(unit.path.with_suffix(".o").name))

    def _add_dependencies(self, passes: Sequence[Task], target: Path) -> None:
        options = self.options
        is_product = options.product is Product.DEPENDENCIES
        wanted = options.dependencies or (DependencyOptions() if is_product else None)
        if wanted is None or not passes or options.dry_run:
            return
        rule = passes[0].outputs[0].with_suffix(".rule")
        rule.write_bytes(dependency_rule(passes, target, wanted, self.tools.toolchain))
        default = options.output if is_product else (options.output or target).with_suffix(".d")
        self.outputs.add(wanted.file or default, [rule])


@functools.cache
def _own_stamp() -> str:
    """Once in a process, like the imports of the code that it stands for."""
    return tree_stamp(paths.HEADERS, *(paths.PACKAGE / name for name in _CODE_GENERATORS))


def _unlinked(compiled: _Compiled) -> UnlinkedUnit:
    return UnlinkedUnit(str(compiled.unit.path), compiled.unit.hash, compiled.images)


def _only_image(images: Sequence[steps.ImageFile], kind: str, output: Path) -> steps.ImageFile:
    architectures = list(dict.fromkeys(image.arch for image in images))
    matching = [image for image in images if image.kind == kind]
    if len(matching) == len(architectures) == 1:
        return matching[0]
    if len(architectures) > 1:
        why = f"it holds one architecture, and {', '.join(architectures)} were asked for"
    elif kind == "cubin" and images[0].kind == "ptx":
        why = f"that takes a ptxas that knows {architectures[0]}, as the `nvidia` extra's does"
    else:
        why = f"{architectures[0]} does not build to a .{kind}"
    raise OffloadError(
        f"cannot write {output} as a bare code object",
        why=why,
        fix=f"choose one {'AMD' if kind == 'hsaco' else 'NVIDIA'} chip with --arch, or name it "
        f"{output.with_suffix('.offload')} to get a bundle, which holds any of them",
    )
