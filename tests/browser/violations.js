// Served after axe-core, as one file. It gives the page `violations()`.

window.violations = (() => {
  const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const TEXT = ["color", "-webkit-text-fill-color", "-webkit-text-stroke", "text-shadow", "font-size", "font-weight"];
  const CLEAR = "rgba(0, 0, 0, 0)";
  const { matches } = axe._audit.rules.find((rule) => rule.id === "color-contrast");
  const contrast = axe._audit.checks["color-contrast"];
  const css = (node, name) => node.getComputedStylePropertyValue(name);
  const hasText = (node) => node.children.some(({ actualNode: x }) => x.nodeType === 3 && x.data.trim());
  const rowsOf = ({ top, bottom }) => Array.from({ length: (bottom >> 7) - (top >> 7) + 1 }, (_, i) => (top >> 7) + i);

  /** Gives a function that spells out a node's type, its fading, and each background that it touches. */
  function looks(root) {
    const fading = new Map(),
      rows = new Map();
    (function walk(node, faded) {
      if (node.props.nodeType !== 1 || css(node, "display") === "none") return;
      const own = `${css(node, "opacity")} ${css(node, "mix-blend-mode")}`;
      fading.set(node, (faded += own === "1 normal" ? "" : own));
      if (css(node, "background-color") !== CLEAR)
        for (const row of rowsOf(node.boundingClientRect)) rows.get(row)?.push(node) ?? rows.set(row, [node]);
      for (const child of node.children) walk(child, faded);
    })(root, "");

    return (node) => {
      const a = node.boundingClientRect;
      let look = `${TEXT.map((name) => css(node, name))} ${fading.get(node)}`;
      for (const other of new Set(rowsOf(a).flatMap((row) => rows.get(row) ?? []))) {
        const b = other.boundingClientRect;
        if (a.left >= b.right || b.left >= a.right || a.top >= b.bottom || b.top >= a.bottom) continue;
        const isInside = a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
        const isAncestor = other.actualNode.contains(node.actualNode);
        look += [css(other, "background-color"), css(other, "z-index"), fading.get(other), isInside, isAncestor];
      }
      return look;
    };
  }

  /** Contrast is most of axe's time, so text that looks just like text that passed is not measured again. */
  function unproved() {
    const passed = new Set(),
      quiet = { data() {}, relatedNodes() {} };
    let lookOf;
    return (element, node) => {
      if (element.matches("input, select, textarea")) return matches(element, node);
      if (!hasText(node)) return false;
      const look = (lookOf ??= looks(axe._tree[0]))(node);
      if (passed.has(look) || !matches(element, node)) return false;
      if (contrast.evaluate.call(quiet, element, contrast.options, node)) passed.add(look);
      return !passed.has(look);
    };
  }

  function run(selectors) {
    axe.configure({ noHtml: true, rules: [{ id: "color-contrast", matches: unproved() }] });
    return axe.run({ runOnly: TAGS, resultTypes: ["violations"], selectors });
  }

  return async () => {
    // The header's title is pale half-way through its fade.
    const still = document.head.appendChild(document.createElement("style"));
    still.textContent = "*, ::before, ::after { transition: none !important }";
    const { violations, incomplete } = await run(false);
    const broken = incomplete.find((rule) => rule.error);
    if (broken) throw Error(`${broken.id}: ${broken.error.message}`);
    // Selectors are slow to prepare, and only a violation needs one.
    const found = violations.length ? (await run(true)).violations : [];
    still.remove();
    return found.flatMap((rule) => rule.nodes.map((node) => [rule.id, node.target, node.failureSummary]));
  };
})();
