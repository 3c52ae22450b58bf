// Lets a finger or a mouse drag an element with `data-drag` onto a part.
import { translation } from "./swap.js";

const SLACK = 8; // pixels that a tap may wander

export function allowDragging(onDrop) {
  let held = null;
  let droppedAt = -Infinity;

  function release() {
    held?.element.removeAttribute("data-dragging");
    held?.element.style.removeProperty("translate");
    held = null;
  }

  addEventListener("pointerdown", (event) => {
    release();
    droppedAt = -Infinity;
    const element = event.target.closest("[data-drag]");
    if (element) held = { element, part: element.dataset.drag, x: event.clientX, y: event.clientY, moved: false };
  });
  addEventListener("pointermove", (event) => {
    if (!held) return;
    const [x, y] = [event.clientX - held.x, event.clientY - held.y];
    held.moved ||= Math.hypot(x, y) > SLACK;
    if (!held.moved || !held.element.isConnected) return;
    held.element.setAttribute("data-dragging", "");
    held.element.style.translate = translation(held.element, x, y);
  });
  addEventListener("pointerup", (event) => {
    if (held?.moved) {
      const target = document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-part]");
      if (target) onDrop(held.part, target.dataset.part);
      droppedAt = event.timeStamp;
    }
    release();
  });
  addEventListener("pointercancel", release);
  // A mouse ends its drag with a click, which is no tap.
  addEventListener("click", (event) => event.timeStamp - droppedAt < 50 && event.stopImmediatePropagation(), true);
}
