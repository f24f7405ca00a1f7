/** Runs in the page, before its script, and leaves `walker` there: a reader who tries everything. */
export function installWalker({ seed, files }) {
  let state = seed;
  function random() {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  }
  const pick = (list) => list[Math.floor(random() * list.length)];

  const NUMBERS = [
    "",
    "0",
    "1",
    "2",
    "3",
    "5",
    "8",
    "16",
    "64",
    "128",
    "1024",
    "8192",
    "-1",
    "0,5",
    "1e-9",
    "1e15",
    "1e999",
    "2147483647",
    "10.000",
    "x",
  ];
  const TEXTS = [
    "",
    " ",
    "?!",
    "a",
    "a a a",
    '<b>o</b> & "ré" 🙂 שלום',
    "0123456789",
    "0 1 2\n1 0 2",
    "Right? {T}\n\nBroken {",
    '{"rope_theta": 1e15, "head_dim": 2}',
    "x".repeat(25_000),
    "word ".repeat(1024),
    "word ".repeat(1025),
    "the king sees the queen on the road. ".repeat(40),
  ];
  const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageDown", "Home", "End"];

  // Nothing leaves the page: no download, and no model from the hub.
  HTMLAnchorElement.prototype.click = () => {};
  window.fetch = async () => new Response("", { status: 404 });

  const fire = (element, type) => element.dispatchEvent(new Event(type, { bubbles: true }));
  function enter(element, value) {
    element.value = value;
    fire(element, "input");
    fire(element, "change");
  }

  function point(canvas) {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    const at = { clientX: x + random() * width, clientY: y + random() * height, bubbles: true };
    canvas.dispatchEvent(new MouseEvent("click", at));
    // Chart.js handles one event a frame. The pointer then leaves, and the tooltip with it.
    const leave = () => canvas.dispatchEvent(new MouseEvent("mouseout"));
    requestAnimationFrame(() => requestAnimationFrame(leave));
  }

  function choose(input) {
    const chosen = new DataTransfer();
    chosen.items.add(new File([Uint8Array.from(pick(files))], "1"));
    input.files = chosen.files;
    fire(input, "change");
  }

  function use(control) {
    const { type, min, max } = control;
    control.focus({ preventScroll: true });
    if (type === "range") enter(control, pick([min, max, Number(min) + random() * (max - min)]));
    else if (type === "text") enter(control, pick(NUMBERS));
    else if (type === "textarea") enter(control, pick(TEXTS));
    else if (type === "select-one") enter(control, pick(control.options).value);
    else if (type === "file") choose(control);
    else if (control.localName !== "canvas")
      control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    else if (random() < 0.5) point(control);
    else control.dispatchEvent(new KeyboardEvent("keydown", { key: pick(KEYS) }));
  }

  const lesson = () => document.querySelector("posenc-lesson").shadowRoot;
  const figures = () =>
    [...lesson().querySelectorAll(".figure")].filter(
      (each) => each.shadowRoot && each.checkVisibility(),
    );
  const isTraining = () =>
    figures().some(({ shadowRoot }) => shadowRoot.querySelector(".training .unseen")?.textContent);
  /** Writing out the largest table takes a minute, and has a test of its own. */
  const isHugeExport = (control) => {
    const size = (name) => Number(control.getRootNode().getElementById(name)?.value);
    return (
      control.closest("posenc-ui-exports") &&
      !(size("positions") * size("dimensions") < 1e6) &&
      control.getRootNode().host.localName === "posenc-heatmap"
    );
  };
  const controlsOf = (root) =>
    inspector
      .everything(root)
      .filter((each) =>
        each.matches("button, input, select, textarea, summary, canvas, .node, .face"),
      )
      .filter(
        (each) => each.checkVisibility() && !each.disabled && !each.readOnly && !isHugeExport(each),
      );

  const tally = { used: {}, languageChangesInTraining: 0 };
  const linked = {};
  addEventListener("posenc-change", ({ detail }) => (linked[detail.figure] = detail.settings));
  let figure = null;

  function act() {
    const header = lesson().querySelector("header");
    // Left to chance, one of so many figures would now and then get no turn.
    const unused = figures().find(({ localName }) => !tally.used[localName]);
    const roll = unused ? 1 : random();
    if (roll < (isTraining() ? 0.06 : 0.03)) {
      const menu = header.querySelector("select");
      tally.languageChangesInTraining += Number(isTraining());
      return enter(menu, menu.value === "en" ? "pt-BR" : "en");
    }
    if (roll < (figures().length <= 2 ? 0.1 : 0.04))
      return use(pick([...header.querySelectorAll("button")]));
    if (figures().length === 0) return; // a tool is still loading
    if (!figures().includes(figure) || roll > 0.9) {
      // The chapters' checks are many and alike, and the lab has the most to try.
      const weighted = figures().flatMap((each) =>
        Array({ "posenc-check": 1, "posenc-lab": 20 }[each.localName] ?? 6).fill(each),
      );
      figure = unused ?? pick(weighted);
      figure.scrollIntoView();
    }
    tally.used[figure.localName] = (tally.used[figure.localName] ?? 0) + 1;
    // By kind first, or a thousand tokens' chips would crowd out the one field.
    const kinds = Map.groupBy(controlsOf(figure.shadowRoot), (each) => each.type ?? each.localName);
    use(pick(pick([...kinds.values()])));
  }

  /** What no figure should ever show. A refusal may quote the reader's NaN. */
  function nonsense() {
    if (!figure) return [];
    const charts = inspector
      .everything(figure.shadowRoot)
      .flatMap(({ spec }) => spec?.series ?? []);
    return [
      ...inspector
        .texts(figure.shadowRoot)
        .filter((text) =>
          /NaN|undefined|Infinity|∞|\[object|\{[a-z]+\}|went wrong|deu errado/.test(text),
        ),
      ...charts
        .filter(({ points }) => points.some(({ x, y }) => !Number.isFinite(x + y)))
        .map(({ label }) => `chart: ${label}`),
    ].map(
      (fault) =>
        `${figure.localName} ${JSON.stringify(linked[figure.localName.slice(7)])?.slice(0, 300)}: ${fault}`,
    );
  }

  window.walker = {
    tally,
    linked,
    async walk(actions) {
      const faults = [];
      for (let action = 0; action < actions; action++) {
        act();
        // Half of the actions follow one another before the browser can draw a frame.
        await (random() < 0.5 ? new Promise(requestAnimationFrame) : scheduler.yield());
        faults.push(...nonsense());
      }
      return [...new Set(faults)];
    },
  };
}
