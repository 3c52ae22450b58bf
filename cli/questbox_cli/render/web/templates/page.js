"use strict";
const byId = (id) => document.getElementById(id);
const { boards, chances, rounds } = JSON.parse(byId("game").textContent);
const story = [...byId("story").children];
const last = story.length - 1;
const LARGEST_FONT = 17, ZOOMED_FONT = 14, PLAY_MILLISECONDS = 1100;
let at = 0, timer = null;

// Each frame holds only the rows that changed.
const frames = [];
for (const [height, ...changes] of boards.frames) {
  const rows = (frames[frames.length - 1] || []).slice(0, height);
  for (let i = 0; i < changes.length; i += 2) rows[changes[i]] = changes[i + 1];
  frames.push(rows);
}

// Text only ever enters the page as text nodes.
function element(tag, children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function drawRun(number) {
  const [text, style, cells] = boards.runs[number];
  const letters = [...text];
  const boxed = (letter) => (letter > "~" && !/\p{L}/u.test(letter) ? element("i", [letter]) : letter);
  const run = element("span", letters.length === cells ? letters.map(boxed) : [text]);
  run.style.cssText = `${boards.styles[style]};width:${cells}ch`;
  return run;
}

function show(line) {
  at = Math.max(0, Math.min(last, Math.round(line) || 0));
  byId("board").replaceChildren(...frames[at].map((row) => element("div", boards.lines[row].map(drawRun))));
  byId("slider").value = at;
  byId("place").textContent = `Round ${rounds[at]}, line ${at} of ${last}`;
  byId("told").textContent = story[at].textContent;
  document.querySelector("[aria-current]")?.removeAttribute("aria-current");
  story[at].setAttribute("aria-current", "step");
  byId("story").scrollTop = story[at].offsetTop - byId("story").clientHeight / 2;
  if (chances) {
    byId("cursor").setAttribute("d", `M${at} -2V102`);
    document.querySelectorAll("#legend b").forEach((figure, seat) => (figure.textContent = `${chances[at][seat]}%`));
  }
}

function setPlaying(playing) {
  clearInterval(timer);
  if (playing && at === last) show(0);
  timer = playing ? setInterval(() => (at < last ? show(at + 1) : setPlaying(false)), PLAY_MILLISECONDS) : null;
  byId("play").textContent = playing ? "Pause" : "Play";
}

function go(line) {
  setPlaying(false);
  show(line);
}

function fitBoard() {
  const board = byId("board");
  board.style.cssText = `font-size:100px;width:${boards.columns}ch`;
  const fitting = (100 * (byId("table").clientWidth - 14)) / board.offsetWidth;
  const size = byId("zoom").getAttribute("aria-pressed") === "true" ? Math.max(fitting, ZOOMED_FONT) : fitting;
  board.style.cssText += `;font-size:${Math.min(LARGEST_FONT, size)}px;height:${1.2 * boards.rows}em;margin:auto;overflow:hidden`;
}

byId("first").onclick = () => go(0);
byId("back").onclick = () => go(at - 1);
byId("next").onclick = () => go(at + 1);
byId("last").onclick = () => go(last);
byId("play").onclick = () => setPlaying(timer === null);
byId("slider").oninput = (event) => go(Number(event.target.value));
byId("zoom").onclick = ({ target }) => {
  target.setAttribute("aria-pressed", target.getAttribute("aria-pressed") !== "true");
  fitBoard();
};
story.forEach((paragraph, line) => (paragraph.onclick = () => go(line)));

const STRIDES = { ArrowLeft: -1, ArrowRight: 1, PageUp: -10, PageDown: 10, Home: -last, End: last };
document.onkeydown = (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key in STRIDES) go(at + STRIDES[event.key]);
  else if (event.key === " " && event.target.tagName !== "BUTTON") setPlaying(timer === null);
  else return;
  event.preventDefault();
};

if (chances) {
  const chart = byId("chart");
  chart.querySelectorAll("polyline").forEach((curve, seat) => {
    curve.setAttribute("points", chances.map((row, line) => `${line},${100 - row[seat]}`).join(" "));
  });
  chart.onpointerdown = chart.onpointermove = (event) => {
    const box = chart.getBoundingClientRect();
    if (event.buttons) go((last * (event.clientX - box.left)) / box.width);
  };
}

byId("player").hidden = false;
window.onresize = fitBoard;
window.onhashchange = () => go(Number(location.hash.slice(1)));
fitBoard();
window.onhashchange();
