// Changes an element to new HTML in place, so that focus, scrolling and half-typed text stay, and lets pieces glide.

const GLIDE = { duration: 450, easing: "cubic-bezier(.3, 0, .2, 1)" };
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function swap(region, html) {
  const wanted = document.createElement("template");
  wanted.innerHTML = html;
  const before = lessMotion.matches ? null : places(region, wanted.content);
  morphChildren(region, wanted.content);
  if (before) glide(region, before);
}

function keyOf(node) {
  return `${node.nodeName} ${node.dataset?.piece ?? ""} ${node.dataset?.key ?? ""} ${node.id ?? ""}`;
}

function morphChildren(parent, wanted) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    const key = keyOf(node);
    if (!spare.has(key)) spare.set(key, []);
    spare.get(key).push(node);
  }
  const children = [...wanted.childNodes].map((node) => {
    const old = spare.get(keyOf(node))?.shift();
    return old ? morph(old, node) : node;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

function morph(old, wanted) {
  if (old.isEqualNode(wanted)) return old;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = wanted.nodeValue;
    return old;
  }
  if (old.hasAttribute("checked") !== wanted.hasAttribute("checked")) old.checked = wanted.hasAttribute("checked");
  for (const { name } of [...old.attributes]) {
    const isOurs = ["open", "style", "data-dragging"].includes(name);
    if (!isOurs && !wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morphChildren(old, wanted);
  return old;
}

function centre(element) {
  const box = element.getBoundingClientRect();
  return box.width || box.height ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
}

function places(region, wanted) {
  const found = new Map();
  const sources = new Set([...wanted.querySelectorAll("[data-from]")].map((each) => each.dataset.from));
  for (const part of region.querySelectorAll("[data-part]")) {
    if (sources.has(part.dataset.part)) found.set(part.dataset.part, centre(part));
  }
  for (const piece of region.querySelectorAll("[data-piece]")) found.set(piece.dataset.piece, centre(piece));
  return found;
}

function glide(region, before) {
  const pieces = [...region.querySelectorAll("[data-piece]:not([data-dragging])")];
  for (const piece of pieces) piece.gliding?.cancel();
  const shifts = new Map();
  for (const piece of pieces) {
    const from = before.get(piece.dataset.piece) ?? before.get(piece.dataset.from);
    const to = centre(piece);
    if (from && to) shifts.set(piece, { x: from.x - to.x, y: from.y - to.y });
  }
  for (const [piece, shift] of shifts) {
    const carried = shifts.get(piece.parentElement.closest("[data-piece]")) ?? { x: 0, y: 0 };
    const [x, y] = [shift.x - carried.x, shift.y - carried.y];
    if (Math.hypot(x, y) > 2) piece.gliding = piece.animate({ translate: [translation(piece, x, y), "0px 0px"] }, GLIDE);
  }
}

// A shift on the screen as a value of `translate`, which inside an SVG is in its own units.
export function translation(element, x, y) {
  if (!element.ownerSVGElement) return `${x}px ${y}px`;
  const { a, b, c, d } = element.parentNode.getScreenCTM().inverse();
  return `${a * x + c * y}px ${b * x + d * y}px`;
}
