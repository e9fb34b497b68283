
// Progress and runs outlast the page wherever the browser lets them.

const store = {
  // unstored holds what the browser has refused.
  unstored: new Map(),
  get(name) {
    try {
      return this.unstored.get(name) ?? localStorage.getItem(`retake/${name}/${content.title}`) ?? "";
    } catch {
      return "";
    }
  },
  set(name, text) {
    try {
      localStorage.setItem(`retake/${name}/${content.title}`, text);
      this.unstored.delete(name);
    } catch {
      this.unstored.set(name, text);
    }
  },
};

// The run under way is stored apart whenever play stops, since a page can be closed without notice.
function keepRun(line) {
  store.set("runs", store.get("runs") + line);
  store.set("under way", "");
}
keepRun(store.get("under way"));

const allRuns = () => store.get("runs") + player.underWay();
const winOf = (level) => store.get(`won ${level.path}`);

// Sound is queued a little ahead, on whole samples so that the pieces join without a click.

const sampleRate = 48_000, soundAhead = 0.08 * sampleRate;
let audio, queuedTo = 0, muted = store.get("muted") !== "";

function wakeSound() {
  audio ??= new AudioContext({ sampleRate });
  audio.resume();
}

function queueSound() {
  if (audio?.state !== "running") return;
  const now = Math.ceil(audio.currentTime * sampleRate);
  const from = queuedTo > now ? queuedTo : now + soundAhead / 4, frames = now + soundAhead - from;
  if (frames <= 0) return;
  const samples = new Float32Array(2 * frames), buffer = audio.createBuffer(2, frames, sampleRate);
  player.mix(new Uint8Array(samples.buffer));
  for (const channel of [0, 1]) {
    const out = buffer.getChannelData(channel);
    for (let i = 0; i < frames; i++) out[i] = samples[2 * i + channel];
  }
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start(from / sampleRate);
  queuedTo = from + frames;
}

function setMuted(now) {
  muted = now;
  store.set("muted", muted ? "yes" : "");
  player.setMuted(muted);
  byId("mute").textContent = muted ? "Sound is off" : "Sound is on";
}

// The menu and the levels.

const menu = byId("menu"), colours = ["#47a3ff", "#ff8f3a", "#b67dff", "#ffdd45"], celebrationTicks = 2.5 * tickRate;
// present is the index of the level that is open, and status what the player last said of it.
let present = -1, status, thumbnailsDrawn = 0;

const levelButtons = content.levels.map((level, index) => {
  const button = element("button", "");
  const thumbnail = Object.assign(element("canvas", ""), { width: 320, height: 160 });
  button.append(thumbnail, element("span", "", `${index + 1}. ${level.name}`), element("small", ""));
  button.onclick = () => start(index);
  byId("levels").append(button);
  return button;
});

const characterButtons = colours.map((colour, character) => {
  const button = element("button", "", character + 1);
  button.append(element("small", ""));
  button.style.color = colour;
  button.onpointerdown = () => player.switchTo(character);
  byId("characters").append(button);
  return button;
});

function interrupt() {
  if (present < 0) return;
  player.interrupt();
  store.set("under way", player.underWay());
}

function showMenu(shown) {
  interrupt();
  menu.hidden = !shown;
  byId("hud").hidden = shown;
  if (!shown) return document.activeElement.blur();
  content.levels.forEach((level, index) => {
    const won = winOf(level), label = levelButtons[index].lastChild;
    label.className = won ? "won" : "";
    label.textContent = won ? `Won in ${player.clock(+won)}` : "Not won yet";
  });
  const wins = content.levels.filter(winOf).length, runs = allRuns().split("\n").length - 1;
  const all = wins === content.levels.length, unstored = store.unstored.has("runs");
  byId("progress").textContent = `${wins} of ${content.levels.length} won.${all ? " Thank you for playing." : ""}`;
  byId("resume").textContent = isResumable() ? "Resume" : "Play";
  byId("save-runs").disabled = runs === 0;
  byId("kept").className = unstored ? "unstored" : "";
  byId("kept").textContent = `${runs} ${runs === 1 ? "run" : "runs"} kept. Nothing is sent anywhere. ` + (unstored
    ? "This browser cannot store them, so save them before you close the page."
    : "To help the designer, save the runs and pass the file on.");
  byId("resume").focus();
}

const isResumable = () => present >= 0 && !status.won;

function resume() {
  if (isResumable()) showMenu(false);
  else start(Math.max(0, content.levels.findIndex((level) => !winOf(level))));
}

function start(index) {
  check(player.start(index, keepRun));
  present = index;
  status = JSON.parse(player.advance(0));
  byId("name").textContent = `${index + 1} / ${content.levels.length}\u2003${content.levels[index].name}`;
  byId("hint").textContent = content.levels[index].hint;
  showMenu(false);
}

function nextLevel() {
  if (!status.won) return;
  if (present + 1 < content.levels.length) start(present + 1);
  else showMenu(true);
}

const retake = () => player.switchTo(status.character);

function switchBy(way) {
  let character = status.character;
  do character = (character + way + colours.length) % colours.length;
  while (!status.roles[character]);
  player.switchTo(character);
}

function showStatus() {
  setText(byId("clock"), status.clock);
  byId("clock").style.color = colours[status.character];
  characterButtons.forEach((button, character) => {
    const role = status.roles[character];
    button.toggleAttribute("hidden", !role);
    button.classList.toggle("playing", role === "playing");
    setText(button.lastChild, role);
  });
  byId("hud").classList.toggle("running", !status.waiting);
  const again = document.body.classList.contains("touched") ? "Retake" : "R";
  byId("message").classList.toggle("won", status.won);
  setText(byId("message"), status.won ? "You reached the orb" : status.dead ? `Press ${again} for another take`
    : status.waiting ? "Move to start" : "");
}

function playFrame(elapsed) {
  const level = content.levels[present], wasWon = status.won;
  status = JSON.parse(player.advance(elapsed));
  if (status.won && !wasWon) {
    store.set(`won ${level.path}`, String(Math.min(status.goalTick, winOf(level) || Infinity)));
  }
  paint(player.draw);
  showStatus();
  if (status.won && status.tick >= status.goalTick + celebrationTicks) nextLevel();
}

function drawNextThumbnail() {
  if (thumbnailsDrawn === content.levels.length) return;
  const canvas = levelButtons[thumbnailsDrawn].firstChild, image = new ImageData(canvas.width, canvas.height);
  check(player.thumbnail(image, thumbnailsDrawn++));
  canvas.getContext("2d").putImageData(image, 0, 0);
}

byId("resume").onclick = resume;
byId("open-menu").onclick = () => showMenu(true);
byId("mute").onclick = () => setMuted(!muted);
byId("save-runs").onclick = () => download(`${content.title}.runs`, player.runsHeader + allRuns());
byId("forget").onclick = () => {
  if (!confirm("Forget the progress and all runs, as for a new player?")) return;
  if (present >= 0) check(player.start(present, keepRun)); // That ends the run under way.
  present = -1;
  for (const name of ["runs", ...content.levels.map((level) => `won ${level.path}`)]) store.set(name, "");
  showMenu(true);
};
byId("fullscreen").hidden = !document.fullscreenEnabled;
byId("fullscreen").onclick = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
for (const name of ["blur", "pagehide"]) addEventListener(name, interrupt);
document.addEventListener("visibilitychange", interrupt);
addEventListener("beforeunload", (event) => store.unstored.get("runs") && event.preventDefault());

// moveFocus goes through the menu's buttons.
function moveFocus(control) {
  const way = { left: -1, up: -1, right: 1, down: 1 }[control] ?? 0;
  const buttons = [...menu.querySelectorAll("button:enabled:not([hidden])")];
  buttons.at((buttons.indexOf(document.activeElement) + way) % buttons.length).focus();
}

// The keyboard. Keys go by their place, so WASD is ZQSD on a French one.

const keyControls = {
  ArrowLeft: "left", KeyA: "left", ArrowRight: "right", KeyD: "right", ArrowUp: "up", KeyW: "up",
  ArrowDown: "down", KeyS: "down", Space: "jump", KeyE: "use",
};
const keyActions = {
  KeyR: retake, Backspace: player.restart, Delete: player.restart, Enter: nextLevel, KeyM: () => setMuted(!muted),
  Escape: () => showMenu(true), KeyP: () => showMenu(true),
};
for (const character of colours.keys()) {
  keyActions[`Digit${character + 1}`] = keyActions[`Numpad${character + 1}`] = () => player.switchTo(character);
}

addEventListener("keydown", (event) => {
  const control = keyControls[event.code], action = keyActions[event.code];
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.code !== "Escape") wakeSound();
  if (menu.hidden && control) player.hold(event.code, control, true);
  else if (menu.hidden && action) event.repeat || action();
  else if (event.code.startsWith("Arrow")) moveFocus(control);
  else if (["Escape", "KeyP"].includes(event.code) && present >= 0) event.repeat || showMenu(false);
  else return;
  event.preventDefault();
});
addEventListener("keyup", (event) => {
  if (menu.hidden && keyControls[event.code]) player.hold(event.code, keyControls[event.code], false);
});

// Gamepads, by the buttons of the standard layout.

const padControls = { 0: "jump", 1: "use", 2: "use", 12: "up", 13: "down", 14: "left", 15: "right" };
const padActions = {
  3: retake, 4: () => switchBy(-1), 5: () => switchBy(1), 8: player.restart, 9: () => showMenu(true),
};
const padPressed = [];

function connectedGamepads() {
  try {
    return document.hasFocus() ? [...navigator.getGamepads()].filter(Boolean) : [];
  } catch {
    return []; // A page that embeds this one may forbid them.
  }
}

function pollGamepads() {
  const pads = connectedGamepads();
  for (let button = 0; button < 16; button++) {
    const down = pads.some((pad) => pad.buttons[button]?.pressed), control = padControls[button];
    if (down === !!padPressed[button]) continue;
    padPressed[button] = down;
    if (down) wakeSound();
    if (menu.hidden && control) player.hold(`gamepad ${button}`, control, down);
    else if (!down) continue;
    else if (menu.hidden) padActions[button]?.();
    else if (control === "jump" && document.activeElement.matches("#menu button")) document.activeElement.click();
    else if (control === "jump" || button === 9) resume();
    else moveFocus(control);
  }
  const sticks = pads.map((pad) => [pad.axes[0] ?? 0, -(pad.axes[1] ?? 0)]);
  if (menu.hidden) player.tilt(...sticks.reduce((a, b) => Math.hypot(...b) > Math.hypot(...a) ? b : a, [0, 0]));
}

// Touch. A finger can slide from one direction to another.

function onTouch(id, controlsAt) {
  const node = byId(id);
  const follow = (event) => {
    const box = node.getBoundingClientRect(), down = event.buttons !== 0 && event.type !== "pointercancel";
    const x = 2 * (event.clientX - box.left) / box.width - 1, y = 1 - 2 * (event.clientY - box.top) / box.height;
    for (const [control, held] of Object.entries(controlsAt(x, y))) {
      player.hold(`finger ${event.pointerId}${control}`, control, down && held);
    }
  };
  for (const name of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) node.addEventListener(name, follow);
  node.addEventListener("pointerdown", (event) => node.setPointerCapture(event.pointerId));
  node.oncontextmenu = () => false;
}
onTouch("stick", (x, y) => ({ left: x < -0.3, right: x > 0.3, up: y > 0.4, down: y < -0.4 }));
onTouch("jump", () => ({ jump: true }));
onTouch("use", () => ({ use: true }));
byId("retake").onpointerdown = retake;
byId("restart").onpointerdown = player.restart;
addEventListener("pointerdown", (event) => event.pointerType === "touch" && document.body.classList.add("touched"));
addEventListener("pointerup", wakeSound);
// A button that took the focus would be pressed again by Space.
byId("hud").onmousedown = (event) => event.preventDefault();

setMuted(muted);
showMenu(true);
everyFrame((elapsed) => {
  pollGamepads();
  if (menu.hidden) playFrame(elapsed);
  else drawNextThumbnail();
  queueSound();
});
