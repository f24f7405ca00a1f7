/** Runs in the page, before its script, and leaves `inspector` there: what a reader would meet. */
export function installInspector() {
  const written = new WeakMap();
  const canvas2d = CanvasRenderingContext2D.prototype;
  const { fillText, clearRect } = canvas2d;
  canvas2d.clearRect = function (...args) {
    written.delete(this.canvas);
    clearRect.apply(this, args);
  };
  canvas2d.fillText = function (text, x, y, widest = 1e6) {
    const ink = this.measureText(text);
    const squeeze = Math.min(1, widest / ink.width);
    const corners = [
      [x - ink.actualBoundingBoxLeft * squeeze, y - ink.actualBoundingBoxAscent],
      [x + ink.actualBoundingBoxRight * squeeze, y + ink.actualBoundingBoxDescent],
    ].map(([across, down]) => this.getTransform().transformPoint({ x: across, y: down }));
    const { width, height } = this.canvas;
    const isCut = corners.some(
      (at) => at.x < -1 || at.y < -1 || at.x > width + 1 || at.y > height + 1,
    );
    written.set(this.canvas, [...(written.get(this.canvas) ?? []), { text: String(text), isCut }]);
    fillText.call(this, text, x, y, widest);
  };

  const everything = (root = document.body) =>
    [...root.querySelectorAll(":not(script, style, noscript)")].flatMap((element) => [
      element,
      ...(element.shadowRoot ? everything(element.shadowRoot) : []),
    ]);
  const nameOf = (element) =>
    `<${element.localName} class="${element.getAttribute("class") ?? ""}">${(element.value ?? element.textContent).toString().trim().slice(0, 50)}`;
  const isSeen = (element) => element.checkVisibility() && !element.closest(".unseen");

  function isCutMenu(menu) {
    const twin = menu.cloneNode(false);
    twin.append(menu.selectedOptions[0].cloneNode(true));
    twin.style.cssText = "position:absolute;width:auto;max-width:none";
    menu.after(twin);
    const needed = twin.offsetWidth;
    twin.remove();
    return needed > menu.offsetWidth + 1;
  }

  function isCut(element) {
    const box = element.getBoundingClientRect();
    const frame = element.parentElement
      ?.closest("svg, .columns > *, .sheet > *, .model, figure")
      ?.getBoundingClientRect();
    const { left, right } = frame ?? { left: 0, right: innerWidth };
    if (box.width > 0 && (box.left < left - 1 || box.right > right + 1)) return true;
    if (element.localName === "text") return /\p{L}…$/u.test(element.textContent);
    if (element.localName === "select") return isCutMenu(element);
    const isBox = getComputedStyle(element).overflowX !== "visible";
    return isBox && element.scrollWidth > element.clientWidth + 1;
  }

  function focused() {
    let element = document.activeElement;
    while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return element;
  }

  window.inspector = {
    everything,
    focused,
    /** All that is shown or spoken, on canvases too. Code is in no language. */
    texts: (root) =>
      everything(root).flatMap((element) => [
        ...[...element.childNodes].flatMap((node) =>
          node.nodeType === Node.TEXT_NODE && element.translate !== false ? [node.data] : [],
        ),
        ...["aria-label", "aria-valuetext", "title", "placeholder"].map(
          (name) => element.getAttribute(name) ?? "",
        ),
        ...(written.get(element) ?? []).map(({ text }) => text),
      ]),

    clipped: () => [
      ...(document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : []),
      ...everything()
        .filter(isSeen)
        .flatMap((element) => [
          ...(isCut(element) ? [nameOf(element)] : []),
          ...(written.get(element) ?? []).flatMap(({ text, isCut }) =>
            isCut ? [`canvas: ${text}`] : [],
          ),
        ]),
    ],

    /** Why the focus cannot be seen, if it cannot. */
    hiddenFocus() {
      const element = focused();
      const ringed = [element, element.closest("label, posenc-ui-code")].find(
        (each) =>
          each &&
          isSeen(each) &&
          getComputedStyle(each).opacity !== "0" &&
          getComputedStyle(each).outlineStyle !== "none",
      );
      if (!ringed) return `no ring: ${nameOf(element)}`;
      // A link that wraps has a box on each line, and the middle of the whole may lie in neither.
      const isOnTop = ({ left, width, top, bottom }) => {
        const middle = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
        return ringed.contains(ringed.getRootNode().elementFromPoint(left + width / 2, middle));
      };
      return [...ringed.getClientRects()].every(isOnTop)
        ? undefined
        : `covered: ${nameOf(element)}`;
    },
  };
}

/** Presses the key until the focus leaves the page, and returns what was unseen or never reached. */
export async function keyboardFaults(page, key) {
  await page.evaluate((isBackwards) => {
    window.visited = new Set();
    const start = Object.assign(document.createElement("button"), { style: "position:absolute" });
    const end = Object.assign(start.cloneNode(), { id: "end" });
    document.body.prepend(isBackwards ? end : start);
    document.body.append(isBackwards ? start : end);
    start.focus();
  }, key !== "Tab");
  const faults = [];
  for (let presses = 0; presses < 600; presses++) {
    await page.keyboard.press(key);
    const { isOver, fault } = await page.evaluate(() => {
      visited.add(inspector.focused());
      return { isOver: inspector.focused().id === "end", fault: inspector.hiddenFocus() };
    });
    if (isOver) break;
    if (fault) faults.push(fault);
  }
  const missed = await page.evaluate(() => {
    // Arrow keys move within a group of radio buttons, and among tiles.
    const groupOf = (each) =>
      each.type === "radio"
        ? each.closest("fieldset, .options, .rows")
        : (each.closest(".tiles") ?? each);
    const reached = new Set([...visited].map(groupOf));
    return inspector
      .everything()
      .filter((each) =>
        each.matches(
          "#end, .root :is(a, button, input, select, textarea, summary, [role=application])",
        ),
      )
      .filter((each) => each.checkVisibility() && !each.disabled && !reached.has(groupOf(each)))
      .map((each) => `never reached: ${each.outerHTML}`);
  });
  return [...faults, ...missed];
}
