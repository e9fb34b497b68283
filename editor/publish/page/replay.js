
check(player.view());
const replay = content.replay, findings = replay.findings ?? [], mostListed = 500;
// moment is in ticks, with a fraction while playing. shown is what the picture was last drawn for.
let moment = 0, playing = false, shown = "";

function seek(tick, thenPlay = false) {
  moment = Math.max(0, Math.min(tick, replay.ticks));
  playing = thenPlay && moment < replay.ticks;
}

const togglePlaying = () => seek(!playing && moment >= replay.ticks ? 0 : moment, !playing);

for (const { desync, sentence, detail, knockOn } of findings.slice(0, mostListed)) {
  const row = element("button", knockOn ? "knock-on" : ""), mark = element("div", "");
  row.append(...sentence.split("`").map((part, i) => element(i % 2 ? "code" : "span", "", part)));
  row.append(element("small", "", detail));
  const share = (tick) => 100 * Math.min(tick / Math.max(replay.ticks, 1), 1);
  mark.style.left = `${share(desync.FirstTick)}%`;
  mark.style.width = `${share(desync.LastTick) - share(desync.FirstTick)}%`;
  mark.title = sentence;
  row.onclick = mark.onclick = () => seek(desync.FirstTick);
  byId("findings").append(row);
  byId("marks").append(mark);
}
const unlisted = findings.length - mostListed;
if (unlisted > 0) byId("findings").append(element("small", "", `and ${unlisted} more`));
byId("summary").classList.toggle("failed", findings.length > 0);

byId("play").onclick = togglePlaying;
byId("scrub").oninput = (event) => seek(event.target.valueAsNumber);
byId("save-replay").onclick = () => download(content.title, replay.text);
addEventListener("keydown", (event) => {
  const tick = Math.floor(moment), step = event.shiftKey ? tickRate : 1;
  const action = {
    Space: togglePlaying, ArrowLeft: () => seek(tick - step), ArrowRight: () => seek(tick + step),
    Home: () => seek(0), End: () => seek(replay.ticks),
  }[event.code];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});
// Space is for playing, and Enter for the button that has the focus.
addEventListener("keyup", (event) => event.code === "Space" && event.preventDefault());

function moveCamera(move, ...values) {
  move(...values);
  shown = "";
}
const inPixels = (length) => length * view.width / view.clientWidth;
view.onpointerdown = (event) => view.setPointerCapture(event.pointerId);
view.onpointermove = (event) =>
  event.buttons && moveCamera(player.pan, inPixels(event.movementX), inPixels(event.movementY));
view.ondblclick = () => moveCamera(player.fit);
view.addEventListener("wheel", (event) => {
  event.preventDefault();
  moveCamera(player.zoom, inPixels(event.offsetX), inPixels(event.offsetY), 2 ** (-event.deltaY / 400));
}, { passive: false });

seek(findings[0]?.desync.FirstTick ?? 0);
everyFrame((elapsed) => {
  if (playing) seek(moment + Math.min(elapsed, 250) * tickRate / 1000, true);
  setText(byId("play"), playing ? "Pause" : "Play");
  const tick = Math.floor(moment), wanted = `${tick} ${view.clientWidth} ${view.clientHeight}`;
  if (wanted === shown) return;
  shown = wanted;
  paint((image, scale) => player.drawTick(image, scale, tick));
  byId("scrub").value = tick;
  byId("clock").textContent = `${player.clock(tick)}\u2003tick ${tick}`;
});
