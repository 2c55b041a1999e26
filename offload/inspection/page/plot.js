const PLOT = { width: 300, height: 155, left: 38, right: 286, top: 8, bottom: 124 };
const SERIES_COLOURS = 6;

function occupancyPlot(resources, blockSizes, chosenArch) {
  const curves = resources.filter((each) => each.curve.length);
  if (!curves.length) {
    return [element("p", { class: "empty" }, "Only a GPU with known registers has one.")];
  }
  const x = (size) => PLOT.left + ((PLOT.right - PLOT.left) * size) / blockSizes.at(-1);
  const y = (fraction) => PLOT.bottom - (PLOT.bottom - PLOT.top) * fraction;
  const percent = (fraction) => `${Math.round(100 * fraction)}%`;
  const text = (left, top, anchor, content) =>
    shape("text", { x: left, y: top, "text-anchor": anchor }, content);
  const colour = (index) => `series-${index % SERIES_COLOURS}`;

  const axes = [
    ...[0, 0.25, 0.5, 0.75, 1].flatMap((level) => [
      shape("line", { x1: PLOT.left, x2: PLOT.right, y1: y(level), y2: y(level) }),
      text(PLOT.left - 5, y(level) + 3, "end", percent(level)),
    ]),
    ...[32, 256, 512, 768, 1024].map((size) => text(x(size), PLOT.bottom + 13, "middle", size)),
    text(x(512), PLOT.bottom + 26, "middle", "threads in a block"),
  ];
  const series = curves.map(({ arch, curve }, index) => {
    const points = curve.map((fraction, at) => [x(blockSizes[at]), y(fraction)]);
    const tip = (at) => `${arch}: ${percent(curve[at])} with ${blockSizes[at]} threads`;
    return shape(
      "g",
      { class: `${colour(index)} ${arch === chosenArch ? "chosen" : ""}` },
      shape("polyline", { points: points.join(" ") }),
      ...points.map(([cx, cy], at) => shape("circle", { cx, cy }, shape("title", {}, tip(at)))),
    );
  });
  const best = curves.map(({ arch, curve }) => `${arch} reaches ${percent(Math.max(...curve))}`);
  const frame = { width: PLOT.width, height: PLOT.height, role: "img", "aria-label": best.join(", ") };
  const keys = curves.map(({ arch }, index) => element("span", { class: colour(index) }, `━ ${arch}`));
  return [shape("svg", frame, ...axes, ...series), element("div", { class: "legend" }, ...keys)];
}
