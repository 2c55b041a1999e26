const ROW_HEIGHT = 18; // as --row
const CHUNK_ROWS = 64;
const GUTTER_COLUMNS = 10;
const LONGEST_COLOURED_LINE = 400;
const BANDS = 6;

// A column of code. A row is {text, place, number, classes, isLinked}, where `place` stands for a
// line of the source. Only the chunks in view are laid out and coloured, so length costs little.
class Pane {
  constructor(language, onChoose, onAdvance) {
    this.language = language;
    this.box = byId(language);
    this.onChoose = onChoose;
    this.observer = new IntersectionObserver((entries) => this.#colour(entries), {
      root: this.box,
      rootMargin: "400px",
    });
    this.show([]);
    this.box.addEventListener("click", (event) => {
      const index = this.nodes.indexOf(event.target.closest(".row"));
      if (index >= 0) this.#choose(index);
    });
    this.box.addEventListener("keydown", (event) => {
      const step = this.#step(event.key);
      if (step) this.#choose(Math.max(0, Math.min(this.current + step, this.rows.length - 1)));
      else if (event.key === "Enter") onAdvance(this);
      else return;
      event.preventDefault();
    });
  }

  show(rows) {
    this.observer.disconnect();
    this.rows = rows;
    this.nodes = rows.map((row) => this.#node(row));
    this.byPlace = new Map();
    rows.forEach(({ place }, index) => {
      if (place) this.byPlace.get(place)?.push(index) ?? this.byPlace.set(place, [index]);
    });
    this.lit = [];
    this.current = -1;
    const columns = rows.reduce((most, row) => Math.max(most, row.text.length), 0);
    this.box.replaceChildren();
    this.box.removeAttribute("aria-activedescendant");
    for (let start = 0; start < rows.length; start += CHUNK_ROWS) {
      const nodes = this.nodes.slice(start, start + CHUNK_ROWS);
      const chunk = element("div", { class: "chunk", role: "presentation" }, ...nodes);
      chunk.style.height = `${nodes.length * ROW_HEIGHT}px`;
      chunk.style.width = `${columns + GUTTER_COLUMNS}ch`;
      this.box.append(chunk);
      this.observer.observe(chunk);
    }
    this.box.scrollTo(0, 0);
  }

  // Returns how many rows stand for the place.
  light(place, { follow }) {
    for (const index of this.lit) this.#mark(index, false);
    this.lit = this.byPlace.get(place) ?? [];
    for (const index of this.lit) this.#mark(index, true);
    if (follow && this.lit.length) this.#moveTo(this.lit[0], { centre: true });
    return this.lit.length;
  }

  advance() {
    const next = this.lit.find((index) => index > this.current) ?? this.lit[0];
    if (next !== undefined) this.#moveTo(next, { centre: true });
  }

  #node(row) {
    const classes = `row ${row.classes ?? ""}`;
    const node = element("div", { class: classes, role: "option" }, row.text);
    if (row.number) node.dataset.number = row.number;
    if (row.isLinked) {
      node.dataset.band = row.place.split(":")[1] % BANDS;
      node.style.setProperty("--band", node.dataset.band);
    }
    return node;
  }

  #colour(entries) {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      this.observer.unobserve(target);
      for (const node of target.querySelectorAll(".row:not(.title)")) {
        if (node.textContent.length > LONGEST_COLOURED_LINE) continue;
        node.replaceChildren(...coloured(node.textContent, this.language));
      }
    }
  }

  #step(key) {
    const page = Math.floor(this.box.clientHeight / ROW_HEIGHT) - 1;
    const steps = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page };
    return this.rows.length && { ...steps, Home: -Infinity, End: Infinity }[key];
  }

  #choose(index) {
    this.#moveTo(index, { centre: false });
    this.onChoose(this.rows[index].place, this);
  }

  #mark(index, isLit) {
    this.nodes[index].classList.toggle("lit", isLit);
    this.nodes[index].setAttribute("aria-selected", isLit);
  }

  #moveTo(index, { centre }) {
    this.nodes[this.current]?.classList.remove("current");
    this.current = index;
    this.nodes[index].classList.add("current");
    this.nodes[index].id = `${this.language}-${index}`;
    this.box.setAttribute("aria-activedescendant", this.nodes[index].id);

    const top = index * ROW_HEIGHT;
    const lowest = top + ROW_HEIGHT - this.box.clientHeight;
    if (this.box.scrollTop >= lowest && this.box.scrollTop <= top) return;
    const nearest = this.box.scrollTop > top ? top : lowest;
    this.box.scrollTop = centre ? top - this.box.clientHeight / 4 : nearest;
  }
}
