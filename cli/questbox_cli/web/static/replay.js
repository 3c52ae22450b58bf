// Steps through a replay, and keeps the line in the address. It follows swap.js in the same script.

const PLAY_MILLISECONDS = 1100;
const byId = (id) => document.getElementById(id);
const { boards: packed, chances, rounds } = JSON.parse(byId("game").textContent);
const deflated = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
const { tags, boards } = await new Response(deflated.stream().pipeThrough(new DecompressionStream("deflate"))).json();
const story = [...byId("story").children];
const last = story.length - 1;
let at = 0;
let playing = null;

function show(line) {
  at = Math.max(0, Math.min(last, Math.round(line) || 0));
  swap(byId("board"), boards[at].map((number) => tags[number]).join(""));
  byId("slider").value = at;
  byId("place").textContent = `Round ${rounds[at]}, line ${at} of ${last}`;
  byId("story").querySelector("[aria-current]")?.removeAttribute("aria-current");
  story[at].setAttribute("aria-current", "step");
  byId("story").scrollTop = story[at].offsetTop - Math.max(0, byId("story").clientHeight - story[at].offsetHeight) / 2;
  if (chances) {
    byId("cursor").setAttribute("d", `M${at} -2V102`);
    document.querySelectorAll("#legend b").forEach((figure, seat) => (figure.textContent = `${chances[at][seat]}%`));
  }
  try {
    history.replaceState(null, "", `#${at}`);
  } catch {} // Safari refuses it when it comes too often
}

function setPlaying(on) {
  clearInterval(playing);
  if (on && at === last) show(0);
  playing = on ? setInterval(() => (at < last ? show(at + 1) : setPlaying(false)), PLAY_MILLISECONDS) : null;
  byId("play").textContent = on ? "Pause" : "Play";
}

function go(line) {
  setPlaying(false);
  show(line);
}

byId("back").onclick = () => go(at - 1);
byId("next").onclick = () => go(at + 1);
byId("play").onclick = () => setPlaying(playing === null);
byId("slider").oninput = (event) => go(Number(event.target.value));
story.forEach((paragraph, line) => (paragraph.onclick = () => go(line)));

const STRIDES = { ArrowLeft: -1, ArrowRight: 1, PageUp: -10, PageDown: 10, Home: -last, End: last };
document.onkeydown = (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key in STRIDES) go(at + STRIDES[event.key]);
  else if (event.key === " " && !event.target.matches("button, summary")) setPlaying(playing === null);
  else return;
  event.preventDefault();
};

if (chances) {
  const chart = byId("chart");
  chart.querySelectorAll("polyline").forEach((curve, seat) => {
    curve.setAttribute("points", chances.map((row, line) => `${line},${100 - row[seat]}`).join(" "));
  });
  chart.onpointerdown = chart.onpointermove = (event) => {
    if (event.buttons) go(new DOMPoint(event.clientX, 0).matrixTransform(chart.getScreenCTM().inverse()).x);
  };
}

window.onhashchange = () => go(Number(location.hash.slice(1)));
window.onhashchange();
