"""Keeps --use_fast_math to floats, as nvcc does: clang's flags would relax doubles too."""

import re

_RELAXED_DOUBLE = re.compile(r"= (fdiv|call) arcp (contract )?afn ((?:noundef )?double) ")


def keep_doubles_exact(text: str) -> str:
    return _RELAXED_DOUBLE.sub(r"= \1 \2\3 ", text)
