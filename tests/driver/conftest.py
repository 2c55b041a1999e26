from pathlib import Path

import pytest

APP = """\
#include <cstdio>
#include "factor.h"
__global__ void scale(int* value) { *value *= FACTOR; }
int main() {
  int value = 7, *on_device;
  cudaMalloc(&on_device, sizeof value);
  cudaMemcpy(on_device, &value, sizeof value, cudaMemcpyHostToDevice);
  scale<<<1, 1>>>(on_device);
  cudaMemcpy(&value, on_device, sizeof value, cudaMemcpyDeviceToHost);
  printf("%d\\n", value);
}
"""


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Makes the test's folder the current one, and writes files in it."""
    monkeypatch.chdir(tmp_path)

    def write_file(name, text):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    return write_file


@pytest.fixture
def app(write):
    """app.cu, which prints 7 times the FACTOR of factor.h."""
    write("factor.h", "#define FACTOR 2\n")
    return write("app.cu", APP)
