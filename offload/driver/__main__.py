"""Runs one of our own steps, as `pyoffload build -###` prints it."""

import json
import sys

from offload.driver.steps import run_step
from offload.errors import OffloadError

try:
    sys.stderr.write(run_step(sys.argv[1], json.loads(sys.argv[2])))
except OffloadError as error:
    sys.exit(f"pyoffload: error: {error}")
