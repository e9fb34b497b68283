// What the game and the replay page share. Text from levels only ever goes into textContent.
const byId = (id) => document.getElementById(id);
const contentText = byId("content").textContent;
const content = JSON.parse(contentText);
const tickRate = 50;

function fail(error) {
  byId("cover").textContent = `This page has stopped: ${error?.message ?? error}`;
  byId("cover").hidden = false;
}
addEventListener("error", (event) => fail(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => fail(event.reason));

function check(complaint) {
  if (complaint) throw new Error(complaint);
}

// loadPlayer returns the functions of cmd/player.
async function loadPlayer() {
  const packed = atob(packedPlayer), bytes = new Uint8Array(packed.length);
  for (let i = 0; i < packed.length; i++) bytes[i] = packed.charCodeAt(i);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(await new Response(unpacked).arrayBuffer(), go.importObject);
  go.run(instance);
  check(globalThis.retake.load(contentText));
  return globalThis.retake;
}

function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const view = byId("view"), viewContext = view.getContext("2d", { alpha: false });
let picture;

// paint has the player fill the view. Every pixel is drawn in software, so a large screen gets a smaller picture.
function paint(draw) {
  const mostPixels = 1600 * 900, across = Math.max(view.clientWidth, 1), down = Math.max(view.clientHeight, 1);
  const scale = Math.min(devicePixelRatio, Math.sqrt(mostPixels / (across * down)));
  const width = Math.ceil(across * scale), height = Math.ceil(down * scale);
  if (picture?.width !== width || picture.height !== height) {
    Object.assign(view, { width, height });
    picture = new ImageData(width, height);
  }
  draw(picture, Math.max(scale, height / 720));
  viewContext.putImageData(picture, 0, 0);
}

// everyFrame passes the milliseconds since the frame before.
function everyFrame(frame) {
  let before;
  requestAnimationFrame(function next(now) {
    frame(now - (before ?? now));
    before = now;
    requestAnimationFrame(next);
  });
  byId("cover").hidden = true;
}

const player = await loadPlayer();
