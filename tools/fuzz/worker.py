"""One reader under Atheris: python -m tools.fuzz.worker READER [libFuzzer's flags]"""

import sys

import atheris

# The readers import some of these only when they need them.
with atheris.instrument_imports(include=["offload", "yaml"]):
    import yaml  # noqa: F401

    from offload.codeobjects import cubin, hsaco, ptx  # noqa: F401
    from tools.fuzz.readers import READERS

atheris.Setup([sys.argv[0], *sys.argv[2:]], READERS[sys.argv[1]].read)
atheris.Fuzz()
