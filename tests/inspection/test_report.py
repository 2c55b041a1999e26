"""The page in headless Chromium, driven over its DevTools pipe."""

import base64
import json
import os
import re
import shutil
import subprocess

import pytest
from support import pyoffload

CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="chromium is not installed")


class Browser:
    def __init__(self, profile):
        flags = ("--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking")
        flags += ("--remote-debugging-pipe", f"--user-data-dir={profile}", "about:blank")
        # It reads commands from descriptor 3, and answers on 4.
        launcher = ("sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh")
        self.process = subprocess.Popen(
            (*launcher, CHROMIUM, *flags), stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
        )
        self.unread, self.events, self.session = b"", [], {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", **target, flatten=True)
        for domain in ("Page", "Runtime", "Log"):
            self.call(f"{domain}.enable")
        size = {"width": 1500, "height": 860, "deviceScaleFactor": 1, "mobile": False}
        self.call("Emulation.setDeviceMetricsOverride", **size)

    def call(self, method, **parameters):
        message = {"id": 1, "method": method, "params": parameters, **self.session}
        self.process.stdin.write(json.dumps(message).encode() + b"\0")
        while "id" not in (answer := self._receive()):
            self.events.append(answer)
        return answer["result"]

    def _receive(self):
        while b"\0" not in self.unread:
            more = os.read(self.process.stdout.fileno(), 1 << 20)
            assert more, "chromium ended"
            self.unread += more
        message, _, self.unread = self.unread.partition(b"\0")
        return json.loads(message)

    def open(self, path):
        self.events.clear()
        self.call("Page.navigate", url=path.as_uri())
        while not any(each["method"] == "Page.loadEventFired" for each in self.events):
            self.events.append(self._receive())

    def value(self, script):
        keywords = {"expression": script, "returnByValue": True, "awaitPromise": True}
        answer = self.call("Runtime.evaluate", **keywords)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def texts(self, selector):
        return self.value(f"[...document.querySelectorAll({selector!r})].map(x => x.textContent)")

    def settle(self):
        self.value("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def click(self, selector):
        node = f"document.querySelector({selector!r})"
        self.value(f"{node}.scrollIntoView({{block: 'nearest'}})")
        self.settle()
        box = self.value(f"{node}.getBoundingClientRect().toJSON()")
        place = {"x": box["left"] + 20, "y": box["top"] + 8, "button": "left", "clickCount": 1}
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, **place)

    def press(self, key):
        code = {"Tab": 9, "Enter": 13, "End": 35, "ArrowUp": 38, "ArrowDown": 40}[key]
        for kind in ("rawKeyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=kind, key=key, windowsVirtualKeyCode=code)

    def screenshot(self):
        self.settle()
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])

    def complaints(self):
        kinds = ("Runtime.exceptionThrown", "Log.entryAdded")
        return [each for each in self.events if each["method"] in kinds]

    def close(self):
        self.process.stdin.close()
        self.process.wait()
        self.process.stdout.close()


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    started = Browser(tmp_path_factory.mktemp("profile"))
    yield started
    started.close()


@pytest.fixture(scope="module")
def report(tour, tmp_path_factory):
    path = tmp_path_factory.mktemp("report") / "tour.html"
    pyoffload("report", tour, "--arch", "gfx90a,sm_90,cpu", "-o", path)
    return path


@pytest.fixture
def page(browser, report):
    browser.open(report)
    yield browser
    assert browser.complaints() == []


def row(number):
    return f'#source [data-number="{number}"]'


def test_clicking_a_source_line_lights_its_instructions(page, line_of):
    page.click(row(line_of("y[i] =")))
    assembly, ir = (" ".join(page.texts(f"#{pane} .lit")) for pane in ("asm", "ir"))
    assert "global_store" in assembly and "store float" in ir
    assert "workitem.id" not in ir
    page.click(row(line_of("int i =")))
    assert "workitem.id" in " ".join(page.texts("#ir .lit"))
    assert "global_store" not in " ".join(page.texts("#asm .lit"))


def test_clicking_an_instruction_lights_its_source_line(page):
    page.value("asm.nodes.find(x => x.textContent.includes('global_store')).dataset.wanted = 1")
    page.click("[data-wanted]")
    assert page.texts("#source .lit") == ["    y[i] = a * squared(x[i]) + twice(i);"]


def test_a_line_of_another_kernel_leads_to_that_kernel(page, line_of):
    page.click(row(line_of("__syncthreads")))
    assert page.texts("#signature")[0].startswith("shapes::reverse<")
    assert "s_waitcnt" in " ".join(page.texts("#asm .row"))
    assert "barrier" in " ".join(page.texts("#ir .lit"))


def test_the_keyboard_alone_chooses_an_architecture_and_a_line(page):
    for key in ("Tab", "Tab", "ArrowDown"):
        page.press(key)
    assert page.texts("#resources .chosen td")[0] == "sm_90"
    for _ in range(10):
        if page.value("document.activeElement.id") != "source":
            page.press("Tab")
    for _ in range(3):
        page.press("ArrowDown")
    assert "st.global" in " ".join(page.texts("#asm .lit"))


def test_one_table_and_one_plot_cover_the_architectures(page):
    assert page.texts("#resources td:first-child") == ["gfx90a", "sm_90", "cpu"]
    assert "gfx90a: 100% with 128 threads" in page.texts("#plot title")


def test_the_theme_follows_the_system_and_the_button(page):
    def brightness():
        colour = page.value("getComputedStyle(document.body).backgroundColor")
        return int(re.search(r"\d+", colour)[0])

    for scheme, is_light in (("dark", False), ("light", True)):
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        page.call("Emulation.setEmulatedMedia", features=features)
        assert (brightness() > 128) == is_light
    page.click("#theme")
    assert brightness() < 128


def test_source_text_stays_text_and_nothing_is_fetched(page, tour):
    assert page.texts("#source .row") == tour.read_text().splitlines()
    assert page.texts("#injected, [src], [href]") == []


@pytest.mark.thorough
def test_the_last_line_of_a_long_source_leads_to_its_advice_and_code(browser, tmp_path):
    body = "".join(f"  x[{i}] = x[{i + 1}] + {i};\n" for i in range(5000))
    text = f"__global__ void k(volatile int* x, float* y) {{\n{body}  *y *= 0.1;\n}}\n"
    (tmp_path / "long.cu").write_text(text)
    pyoffload("report", "long.cu", "--arch", "sm_90", cwd=tmp_path)
    browser.open(tmp_path / "long.html")
    browser.click("#advice button")
    assert browser.texts("#source .lit") == ["  *y *= 0.1;"]
    assert "mul.f64" in " ".join(browser.texts("#asm .lit")).replace(".rn", "")
    browser.settle()
    # Only what has been in view is coloured.
    assert 0 < len(browser.texts("#asm .keyword")) < 1000
