// Keeps a page in step with the host, and tells the host of taps. It knows no game: see `PageFrame` and `Message`.
import { allowDragging } from "./drag.js";
import { swap } from "./swap.js";

const REFUSED_FOR_GOOD = 1008;
const ANSWER_WAIT = 5000; // ms, after which a silent connection counts as lost
const QUIET = 15000; // ms without a frame, after which the page asks whether the host is still there
const WEIGHTY = "[data-move], [data-do=confirm], [data-do=answer]";

const page = document.body;
const sheet = document.getElementById("sheet");
const line = document.getElementById("line");

let socket, retry, watchdog;
let failures = 0;
let sent = 0; // messages on this connection
let heard = 0; // frames
let heardAt = 0;
let weightySent = 0; // the number of the message that is still to be answered
let shown = []; // the latest positions, each with the time when it came
let isTurn = false;
let timer = null;

// The connection

function connect() {
  clearTimeout(retry);
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
  let refusal = "";
  const heardBefore = heard;
  sent = weightySent = 0;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${location.pathname}/socket`);
  expectAnswer();
  socket.onmessage = (event) => {
    const frame = JSON.parse(event.data);
    heard += 1;
    heardAt = performance.now();
    if (frame.refusal) refusal = frame.refusal;
    else show(frame);
  };
  socket.onclose = (event) => {
    clearTimeout(watchdog);
    const wait = event.code === REFUSED_FOR_GOOD ? 30000 : Math.min(3000, 250 * 2 ** failures++);
    retry = setTimeout(connect, wait);
    if (refusal || !("offline" in page.dataset)) goOffline(refusal);
    if (!refusal && heard === heardBefore) askWhy();
  };
}

// A browser does not say why a socket could not be opened.
async function askWhy() {
  const answer = await fetch(location.pathname, { method: "HEAD" }).catch(() => null);
  if (answer?.status === 404 && "offline" in page.dataset) goOffline("This link is no invitation of this host any more.");
}

function goOffline(why) {
  page.dataset.offline = "";
  sheet.close();
  line.textContent = why || "The host is out of reach. Trying again …";
  line.hidden = false;
}

function expectAnswer() {
  const before = heard;
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    if (heard !== before) return;
    goOffline();
    connect();
  }, ANSWER_WAIT);
}

// The position is the one that was on the screen a moment ago, when the player made up their mind.
function send(message) {
  if (socket.readyState !== WebSocket.OPEN) return false;
  const then = performance.now() - moment();
  const seen = shown.findLast((each) => each.at <= then) ?? shown[0];
  socket.send(JSON.stringify({ position: seen?.position ?? "", ...message }));
  page.dataset.busy = ++sent;
  expectAnswer();
  return true;
}

// A phone that has slept or changed networks may hold a dead socket without knowing.
function check() {
  if (!document.hidden && !page.dataset.busy) send({ do: "ping" });
}

// Showing

function show(frame) {
  if (frame.remember) remember({ name: frame.remember, path: frame.go });
  if (frame.go || frame.shell !== page.dataset.shell) {
    socket.onclose = socket.onmessage = null;
    delete page.dataset.position;
    return frame.go ? location.replace(frame.go) : location.reload();
  }
  failures = 0;
  line.hidden = true;
  delete page.dataset.offline;
  const hadFocus = document.activeElement.closest("#board, #dock");
  for (const [id, html] of Object.entries(frame.regions)) swap(document.getElementById(id), html);
  showSheet();
  if (hadFocus && document.activeElement === page) hadFocus.querySelector("[data-state=open], [data-move]")?.focus();

  if (frame.position !== shown.at(-1)?.position) shown = [...shown.slice(-30), { position: frame.position, at: performance.now() }];
  const isAnswer = weightySent > 0 && frame.answered >= weightySent;
  if (isAnswer) weightySent = 0;
  noteControls(isAnswer);
  if (frame.answered >= sent) delete page.dataset.busy;
  page.dataset.position = frame.position ?? "";

  document.title = frame.title;
  if (frame.turn && !isTurn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  isTurn = frame.turn;
  timer = frame.timer && { ...frame.timer, at: performance.now() };
  showTime();
}

function showSheet() {
  if (!sheet.firstElementChild) sheet.close();
  else if (!sheet.open) sheet.showModal();
  else if (!sheet.contains(document.activeElement)) sheet.querySelector("input, button").focus();
  const wanted = sheet.querySelector("[data-show]");
  if (wanted && !wanted.wasShown) {
    wanted.scrollIntoView();
    wanted.wasShown = true;
  }
}

function showTime() {
  if (!timer) return;
  const left = Math.max(0, timer.seconds - (timer.running ? (performance.now() - timer.at) / 1000 : 0));
  const seconds = Math.ceil(left);
  page.style.setProperty("--sand", (seconds / timer.total).toFixed(3));
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  for (const clock of document.querySelectorAll("[data-clock]")) {
    if (clock.textContent !== text) clock.textContent = text;
  }
}

// A control that has just come under the finger is off for a moment. After one's own move, all of them are.

function moment() {
  return Number(page.dataset.moment);
}

function noteControls(all) {
  for (const control of document.querySelectorAll(`${WEIGHTY}, [data-part]`)) {
    const meaning = control.matches(WEIGHTY) ? `${control.dataset.move} ${control.dataset.do}` : "";
    if (all || control.meaning !== meaning) control.since = performance.now();
    control.meaning = meaning;
  }
  armControls();
  setTimeout(armControls, moment() + 5);
}

function armControls() {
  for (const control of document.querySelectorAll(`${WEIGHTY}, [aria-disabled]`)) {
    const isOff = control.matches(WEIGHTY) && (weightySent > 0 || performance.now() - control.since < moment());
    if (isOff) control.setAttribute("aria-disabled", "true");
    else control.removeAttribute("aria-disabled");
  }
}

// Whoever scans the room's link again is offered the seat that this device took there. Storage may be switched off.

function remember(seat) {
  try {
    localStorage.setItem(location.pathname, JSON.stringify(seat));
  } catch {}
}

function offerOwnSeat() {
  try {
    const { name, path } = JSON.parse(localStorage.getItem(location.pathname));
    Object.assign(document.getElementById("own-seat"), { href: path, textContent: `Back to your seat, ${name}`, hidden: false });
  } catch {}
}

// Taps and keys

function activate(control) {
  const { move, part, do: action, value } = control.dataset;
  if (control.getAttribute("aria-disabled")) return;
  const message = move ? { do: "play", value: move } : action ? { do: action, value } : { do: "pick", value: part };
  if (send(message) && control.matches(WEIGHTY)) {
    weightySent = sent;
    armControls();
  }
  control.closest("details")?.removeAttribute("open");
}

addEventListener("click", (event) => {
  if (event.target === sheet) return send({ do: "close" });
  if (!event.target.closest(".qb-moves")) document.querySelector(".qb-moves")?.removeAttribute("open");
  const control = event.target.closest("[data-move], [data-do]:not(form), [data-part]");
  if (control) activate(control);
});

addEventListener("keydown", (event) => {
  if (["Enter", " "].includes(event.key) && event.target.matches("[role=button]")) {
    event.preventDefault();
    if (!event.repeat) activate(event.target);
  } else if (event.key === "Escape" && !sheet.open) {
    document.querySelector(".qb-moves")?.removeAttribute("open");
    send({ do: "back" });
  }
});

function sendForm(form, action = form.dataset.do) {
  return send({ do: action, value: form.dataset.value, fields: Object.fromEntries(new FormData(form)) });
}

addEventListener("submit", (event) => {
  event.preventDefault();
  if (sendForm(event.target) && event.target.matches("[data-clears]")) event.target.reset();
});
addEventListener("change", ({ target: { form } }) => form?.dataset.change && sendForm(form, form.dataset.change));
sheet.addEventListener("cancel", (event) => {
  event.preventDefault();
  send({ do: "close" });
});
allowDragging((source, target) => send({ do: "drag", value: source, fields: { onto: target } }));

document.addEventListener("visibilitychange", check);
addEventListener("online", check);
setInterval(() => performance.now() - heardAt > QUIET && check(), QUIET / 3);
setInterval(showTime, 250);
offerOwnSeat();
connect();

// A phone shows no scroll bar, so a board says when more of it lies below.
const board = document.getElementById("board");
if (board) {
  const markMore = () => {
    board.classList.toggle("qb-has-more", board.scrollHeight - board.scrollTop - board.clientHeight > 16);
  };
  const markSoon = () => requestAnimationFrame(markMore);
  board.addEventListener("scroll", markMore);
  new ResizeObserver(markSoon).observe(board);
  new MutationObserver(markSoon).observe(board, { childList: true, subtree: true });
}
