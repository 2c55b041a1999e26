"""Plans the compilation of one source. Nothing here reads a file or starts a process."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from offload.backends import backend_for
from offload.backends.base import Command, Context, Stage
from offload.driver import frontend, steps
from offload.driver.depfile import clang_depfile_flags, depfile_flags
from offload.driver.frontend import as_argument
from offload.driver.outputs import output_path
from offload.driver.prelude import INCLUDE_PRELUDE, include_precompiled, plan_prelude
from offload.driver.tools import Tools
from offload.driver.unit import Unit
from offload.job import CRASHED, Job, Retry, Task
from offload.options import Options, Product
from offload.target import Target
from offload.toolchain import Toolchain


@dataclass(frozen=True)
class DevicePlan:
    task: Task
    images: tuple[steps.ImageFile, ...]
    files: dict[str, Path]  # what each stage writes, by the stage's name


@dataclass(frozen=True)
class _PlacedStage:
    stage: Stage
    source: Path
    signature: Path
    output: Path

    def job(self, tools: Tools, context: Context) -> Job:
        name = self.stage.name
        if isinstance(self.stage, Command):
            return Job(name, tuple(self.stage.argv(context, self.source, self.output)))
        return steps.rewrite_job(tools, context, name, self.source, self.signature, self.output)


def plan_host(
    unit: Unit, options: Options, toolchain: Toolchain, contexts: Sequence[Context]
) -> Task:
    output, depfile = unit.file("host.o"), unit.file("host.d")
    flags = partial(frontend.host_flags, unit.language, options, toolchain, _targets(contexts))
    prelude = (
        plan_prelude(flags(), unit.file("host.pch")) if unit.language.has_device_code else None
    )
    command = _pass_over(unit, flags(include_precompiled(prelude) if prelude else ()), depfile)
    is_profiled = not unit.language.has_device_code and bool(frontend.profiling_flags(options))
    if is_profiled:
        # g++ would put its files beside our object, in the working folder.
        is_kept = options.product is Product.OBJECT
        named = output_path(options, unit.path) if is_kept else Path(unit.stem.name)
        command += ["-dumpbase", str(named.absolute().with_suffix(""))]
    job = Job("host", (*command, "-c", "-o", str(output)))
    return Task(
        str(unit.path),
        (job,),
        (output,),
        depfile=depfile,
        is_reusable=not is_profiled,
        prerequisite=prelude,
    )


def plan_device(unit: Unit, options: Options, tools: Tools, context: Context) -> DevicePlan:
    """With separate compilation it ends at the front end's IR."""
    stem = unit.file(_label(context))
    ir, depfile = Path(f"{stem}.frontend.ll"), Path(f"{stem}.d")
    flags = partial(frontend.device_flags, unit.language, options, context)
    prelude = plan_prelude(flags(), Path(f"{stem}.pch"))
    action = (*frontend.UNOPTIMIZED_IR, *frontend.SIGNATURE_INFO, "-o", str(ir))
    argv = (*_pass_over(unit, flags(include_precompiled(prelude)), depfile), *action)
    retries = _frontend_retries((*_pass_over(unit, flags(INCLUDE_PRELUDE), depfile), *action))
    jobs, files = [Job("frontend", argv, retries=retries)], {"frontend": ir}
    if options.relocatable_device_code:
        image = _image("ir", ir, None, context)
        images: tuple[steps.ImageFile, ...] = (
            image._replace(options=json.dumps(context.options.to_json())),
        )
    else:
        backend = plan_backend(str(unit.path), [ir], stem, tools, context)
        jobs += backend.task.jobs
        files |= backend.files
        images = backend.images
    task = Task(
        str(unit.path),
        tuple(jobs),
        _outputs(images),
        context.target.arch,
        depfile,
        prerequisite=prelude,
    )
    return DevicePlan(task, images, files)


def plan_backend(
    subject: str, modules: Sequence[Path], stem: Path, tools: Tools, context: Context
) -> DevicePlan:
    """From the front end's IR, of one source or of many, to code objects."""
    signature, previous = Path(f"{stem}.signature.json"), Path(f"{stem}.prepared.ll")
    jobs = [steps.prepare_job(tools, context, modules, previous, signature)]
    files, images = {"prepare": previous, "signature": signature}, []
    placed: list[_PlacedStage] = []
    for stage in backend_for(context.target).stages(context):
        output = Path(f"{stem}.{stage.name}{stage.suffix}")
        placed.append(_PlacedStage(stage, previous, signature, output))
        retries = _crash_retries(placed, tools, context)
        jobs.append(replace(placed[-1].job(tools, context), retries=retries))
        if stage.image:
            images.append(_image(stage.image, output, signature, context))
        files[stage.name] = previous = output
    task = Task(subject, tuple(jobs), _outputs(images), context.target.arch)
    return DevicePlan(task, tuple(images), files)


def plan_preprocess(
    unit: Unit, options: Options, toolchain: Toolchain, contexts: Sequence[Context]
) -> list[Task]:
    """The passes of -E or -M, the host's first."""

    def task(label: str, flags: list[str], arch: str | None) -> Task:
        output, depfile = unit.file(f"{label}.ii"), unit.file(f"{label}.d")
        job = Job("preprocess", (*_pass_over(unit, flags, depfile), "-E", "-o", str(output)))
        return Task(str(unit.path), (job,), (output,), arch, depfile)

    targets = _targets(contexts)
    host = frontend.host_flags(unit.language, options, toolchain, targets, INCLUDE_PRELUDE)
    tasks = [task("host", host, None)]
    for context in contexts:
        flags = frontend.device_flags(unit.language, options, context, INCLUDE_PRELUDE)
        tasks.append(task(_label(context), flags, context.target.arch))
    return tasks


def plan_bundle_object(
    subject: str,
    images: Sequence[steps.ImageFile],
    units: Sequence[str],
    stem: Path,
    toolchain: Toolchain,
) -> Task:
    """An object that holds the bundle, under the names by which the units refer to it."""
    bundle, assembly, output = (Path(f"{stem}.{each}") for each in ("offload", "s", "bundle.o"))
    jobs = (
        steps.bundle_job(images, units, bundle, assembly),
        Job("embed", (str(toolchain.gxx), "-c", str(assembly), "-o", str(output))),
    )
    return Task(subject, jobs, (output,))


def _pass_over(unit: Unit, flags: list[str], depfile: Path) -> list[str]:
    source = as_argument(unit.path)
    if not unit.language.has_device_code:
        return [*flags, *depfile_flags(depfile), "-x", unit.language.value, source]
    return [*flags, f"-cuid={unit.identity}", *clang_depfile_flags(depfile), "-x", "hip", source]


def _frontend_retries(argv: Sequence[str]) -> tuple[Retry, ...]:
    """From the command of a device pass without the precompiled prelude."""
    narrow = ("-mlong-double-64" if word == frontend.HOST_LONG_DOUBLE else word for word in argv)
    return (
        # The NVPTX front end can lay out the host's long double or compute with its own, not both.
        Retry(
            "requires 128 bit size 'long double'",
            (Job("frontend", tuple(narrow)),),
            "long double is treated as double in device code, also in its size: "
            "a struct that holds one cannot be shared with the host",
        ),
        # A deferred error in a device variable's initialiser is lost, and clang crashes on it.
        Retry(CRASHED, (Job("frontend", (*argv, "-fno-gpu-defer-diag", "-fsyntax-only")),)),
    )


def _crash_retries(
    placed: Sequence[_PlacedStage], tools: Tools, context: Context
) -> tuple[Retry, ...]:
    """For the last of the stages."""
    stage = placed[-1].stage
    workaround = stage.on_crash if isinstance(stage, Command) else None
    if workaround is None:
        return ()
    flags = (*context.options.llvm_flags, *workaround.llvm_flags)
    changed = replace(context, options=replace(context.options, llvm_flags=flags))
    first = [each.stage.name for each in placed].index(workaround.first_stage)
    jobs = tuple(each.job(tools, changed) for each in placed[first:])
    return (Retry(CRASHED, jobs, workaround.warning),)


def _targets(contexts: Sequence[Context]) -> list[Target]:
    return [context.target for context in contexts]


def _label(context: Context) -> str:
    return context.target.arch.replace(":", "_")


def _image(kind: str, path: Path, signature: Path | None, context: Context) -> steps.ImageFile:
    target = context.target
    return steps.ImageFile(kind, target.arch, target.wave_size, str(path), str(signature or ""))


def _outputs(images: Sequence[steps.ImageFile]) -> tuple[Path, ...]:
    names = (name for image in images for name in (image.path, image.signature) if name)
    return tuple(map(Path, dict.fromkeys(names)))
