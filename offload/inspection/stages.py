"""Runs a build's own commands as far as a stage, and keeps what they write on the way."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from offload.backends.base import Context
from offload.bundle import Image
from offload.driver import frontend, plan, steps
from offload.driver.build import Build
from offload.driver.unit import Unit
from offload.errors import OffloadError
from offload.ir.module import Module
from offload.job import Job, Task
from offload.signature import ModuleSignature

STAGES = ("frontend", "prepared", "optimized", "asm")
CODE_OBJECTS = "code objects"

_TEXT_FLAGS = {
    "frontend": frontend.UNOPTIMIZED_IR,
    "optimized": ("-S", "-emit-llvm"),
    "asm": ("-S",),
}


@dataclass(frozen=True)
class Request:
    context: Context
    stages: Collection[str]  # of STAGES, and CODE_OBJECTS
    with_lines: bool = False  # Source positions are kept to the end, as with -lineinfo.


@dataclass(frozen=True)
class Compiled:
    context: Context
    frontends: tuple[Path, ...]  # one for each source
    files: dict[str, Path]  # by stage
    image_files: tuple[steps.ImageFile, ...]

    def text(self, stage: str) -> str:
        return steps.read_text(self.frontends[0] if stage == "frontend" else self.files[stage])

    def frontend_modules(self) -> list[Module]:
        return [Module.parse(steps.read_text(path)) for path in self.frontends]

    def signature(self) -> ModuleSignature:
        return steps.read_signature(self.files["signature"])

    def images(self) -> list[Image]:
        return [
            Image(kind, arch, wave, Path(path).read_bytes(), steps.read_signature(signature))
            for kind, arch, wave, path, signature, _ in self.image_files
        ]


def require_device_sources(build: Build) -> None:
    for unit in build.units:
        if not unit.language.has_device_code:
            raise OffloadError(f"{unit.path} has no device code: it is not CUDA or HIP")


def compile_stages(build: Build, requests: Sequence[Request]) -> list[Compiled]:
    """Several sources become one module, as they do with --device-only."""
    require_device_sources(build)
    first_tasks, later_tasks, results = [], [], []
    for request in requests:
        passes = [_plan_frontend(build, unit, request) for unit in build.units]
        modules = tuple(task.outputs[0] for task in passes)
        backend, compiled = _plan_backend(build, modules, request)
        results.append(compiled)
        if len(passes) == 1:  # As one task, the back end's work is cached too.
            jobs, outputs = passes[0].jobs + backend.jobs, modules + backend.outputs
            first_tasks.append(replace(passes[0], jobs=jobs, outputs=outputs))
        else:
            first_tasks += passes
            later_tasks.append(backend)
    build.run(first_tasks)
    build.run(later_tasks)
    return results


def compile_host(build: Build, stage: str, *, with_lines: bool) -> str:
    require_device_sources(build)
    (unit,) = build.units
    task = plan.plan_host(unit, build.options, build.tools.toolchain, build.contexts)
    output = unit.file(f"host.{stage}.txt")
    job = _writing_text(task.jobs[0], stage, output)
    if with_lines:
        job = replace(job, argv=(*job.argv, "-Xclang", "-debug-info-kind=line-tables-only"))
    build.run([replace(task, jobs=(job,), outputs=(output,))])
    return steps.read_text(output)


def _plan_frontend(build: Build, unit: Unit, request: Request) -> Task:
    options = build.options
    if len(build.units) > 1:
        options = replace(options, relocatable_device_code=True)
    if request.with_lines:
        # Its warnings would repeat those of the ordinary pass.
        options = replace(options, device_flags=(*options.device_flags, "-w"))
        unit = replace(unit, stem=unit.file("lines"))
    planned = plan.plan_device(unit, options, build.tools, request.context)
    return replace(planned.task, jobs=planned.task.jobs[:1], outputs=(planned.files["frontend"],))


def _plan_backend(
    build: Build, modules: tuple[Path, ...], request: Request
) -> tuple[Task, Compiled]:
    context = request.context
    if request.with_lines:
        context = replace(context, options=replace(context.options, line_info=True))
    stem = Path(str(modules[0]).removesuffix(".frontend.ll"))
    planned = plan.plan_backend(str(build.units[0].path), modules, stem, build.tools, context)
    jobs = planned.task.jobs
    names = [job.stage for job in jobs]
    codegen = names.index("codegen")
    ptx = next((Path(image.path) for image in planned.images if image.kind == "ptx"), None)

    files: dict[str, Path] = {}
    extra_jobs, job_count = [], 0
    for stage in sorted(set(request.stages) - {"frontend"}):
        files["signature"] = planned.files["signature"]
        if stage == CODE_OBJECTS:
            job_count = len(jobs)
        elif stage == "prepared":
            files[stage], job_count = planned.files["prepare"], max(job_count, 1)
        elif stage == "asm" and ptx:
            writer = next(name for name, path in planned.files.items() if path == ptx)
            files[stage], job_count = ptx, max(job_count, names.index(writer) + 1)
        else:
            files[stage], job_count = Path(f"{stem}.{stage}.txt"), max(job_count, codegen)
            extra_jobs.append(_writing_text(jobs[codegen], stage, files[stage]))
    images = planned.images if CODE_OBJECTS in request.stages else ()
    outputs = (*files.values(), *(Path(image.path) for image in images))
    task = replace(planned.task, jobs=(*jobs[:job_count], *extra_jobs), outputs=outputs)
    return task, Compiled(request.context, modules, files, images)


def _writing_text(job: Job, stage: str, output: Path) -> Job:
    """The same clang command, made to stop at a stage. It ends with `-o FILE`."""
    argv = [word for word in job.argv[:-2] if word not in ("-c", "-S")]
    retries = tuple(
        replace(each, jobs=(*each.jobs[:-1], _writing_text(each.jobs[-1], stage, output)))
        for each in job.retries
    )
    return Job(stage, (*argv, *_TEXT_FLAGS[stage], "-o", str(output)), retries=retries)
