const data = JSON.parse(byId("data").textContent);
const pickers = { kernel: byId("kernel"), arch: byId("arch"), file: byId("file") };
const [source, ir, asm] = ["source", "ir", "asm"].map((name) => new Pane(name, choose, advance));
let chosenPlace = null;

const placeOf = (file, line) => `${file}:${line}`;
const chosenArch = () => data.architectures[pickers.arch.selectedIndex];
const chosenKernel = () => data.kernels[pickers.kernel.selectedIndex];

// `origin` is the pane in which the line was chosen, and which therefore stays where it is.
function choose(place, origin) {
  chosenPlace = place;
  const [file, line] = (place ?? "").split(":").map(Number);
  if (place && file !== pickers.file.selectedIndex) showFile(file);
  const [, inIr, inAsm] = [source, ir, asm].map((pane) =>
    pane.light(place, { follow: pane !== origin }),
  );
  byId("status").textContent = place
    ? `${data.files[file].name}:${line} has ${inIr} lines of IR and ${inAsm} of assembly`
    : "";
}

// A line that the chosen kernel does not use leads to a kernel that does.
function chooseWithItsKernel(place) {
  const { functions, byKernel } = chosenArch().ir;
  const hasPlace = (number) =>
    functions[number].lines.some(([, file, line]) => placeOf(file, line) === place);
  const user = ir.byPlace.has(place) ? -1 : byKernel.findIndex((each) => each.some(hasPlace));
  if (user >= 0) {
    pickers.kernel.selectedIndex = user;
    showKernel();
  }
  choose(place);
}

function advance(origin) {
  if (origin === source && chosenPlace && !ir.byPlace.has(chosenPlace)) {
    chooseWithItsKernel(chosenPlace);
  } else {
    for (const pane of origin === source ? [ir, asm] : [origin]) pane.advance();
  }
}

function codeRows({ functions, byKernel }) {
  return (byKernel[pickers.kernel.selectedIndex] ?? []).flatMap((number) => [
    { text: functions[number].name, classes: "title" },
    ...functions[number].lines.map(([text, file, line]) =>
      line ? { text, place: placeOf(file, line), isLinked: true } : { text },
    ),
    { text: "" },
  ]);
}

function showFile(file) {
  pickers.file.selectedIndex = file;
  const advised = new Map(data.advice.map((each) => [placeOf(each.file, each.line), each.category]));
  source.show(
    data.files[file].lines.map((text, index) => {
      const place = placeOf(file, index + 1);
      const isLinked = ir.byPlace.has(place) || asm.byPlace.has(place);
      return { text, place, number: index + 1, isLinked, classes: advised.get(place) };
    }),
  );
}

function showResources(kernel) {
  const arch = chosenArch().name;
  const cells = (tag, texts) => texts.map((text) => element(tag, {}, text));
  byId("signature").textContent = kernel.signature;
  byId("resources").replaceChildren(
    element("tr", {}, ...cells("th", data.columns)),
    ...kernel.resources.map((each) =>
      element("tr", { class: each.arch === arch ? "chosen" : "" }, ...cells("td", each.figures)),
    ),
  );
  const notes = kernel.resources.flatMap((each) => each.notes.map((x) => `${each.arch}: ${x}`));
  byId("notes").replaceChildren(...cells("p", notes));
  byId("plot").replaceChildren(...occupancyPlot(kernel.resources, data.blockSizes, arch));
}

function showKernel() {
  const kernel = chosenKernel();
  ir.show(codeRows(chosenArch().ir));
  asm.show(codeRows(chosenArch().asm));
  showFile(kernel?.file ?? 0);
  if (kernel) showResources(kernel);
  else byId("signature").textContent = "This source has no kernels.";
}

function startAtKernel() {
  showKernel();
  const kernel = chosenKernel();
  if (kernel?.line) choose(placeOf(kernel.file, kernel.line));
}

function adviceItem(advice) {
  const isGeneral = advice.architectures.length === data.architectures.length;
  const where = isGeneral ? "" : ` on ${advice.architectures.join(", ")}`;
  const name = data.files[advice.file].name.split("/").at(-1);
  const label = element("b", { class: advice.category }, `${name}:${advice.line}${where}`);
  const fix = element("small", {}, advice.fix);
  const button = element("button", { type: "button" }, label, ` ${advice.message}`, fix);
  button.addEventListener("click", () => chooseWithItsKernel(placeOf(advice.file, advice.line)));
  return element("li", {}, button);
}

function toggleTheme() {
  const { dataset } = document.documentElement;
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme ?? preferred) === "dark" ? "light" : "dark";
}

function start() {
  const fill = (picker, texts) => picker.append(...texts.map((x) => element("option", {}, x)));
  const names = data.kernels.map((each) => each.name);
  const isShared = (name) => names.indexOf(name) !== names.lastIndexOf(name);
  fill(pickers.kernel, data.kernels.map((each) => (isShared(each.name) ? each.signature : each.name)));
  fill(pickers.arch, data.architectures.map((each) => each.name));
  fill(pickers.file, data.files.map((each) => each.name));
  const items = data.advice.map(adviceItem);
  byId("advice").append(...(items.length ? items : [element("li", { class: "empty" }, "None.")]));

  pickers.kernel.addEventListener("change", startAtKernel);
  pickers.arch.addEventListener("change", () => {
    showKernel();
    choose(chosenPlace);
  });
  pickers.file.addEventListener("change", () => showFile(pickers.file.selectedIndex));
  byId("source").addEventListener("click", () => chosenPlace && chooseWithItsKernel(chosenPlace));
  byId("theme").addEventListener("click", toggleTheme);
  startAtKernel();
}

start();
