// The upload form: takes files or a folder, and shows what the server finds in them.
// The server keeps nothing in between, so the files are sent again with each correction.

const form = document.getElementById("upload");
const { files: input, paths, skipped, schema, learn } = form.elements;
const [zone, found, status, send] = ["drop", "found", "upload-status", "send"].map((id) =>
  document.getElementById(id),
);
let pending = null;

const isHidden = (name) => name.startsWith(".") || name === "__MACOSX";
const isGameFile = (path) => /\.json[c5]?$/i.test(path);
const isImage = (path) => form.dataset.imageSuffixes.split(" ").some((suffix) => path.toLowerCase().endsWith(suffix));
const isWanted = (path) => isGameFile(path) || isImage(path);

async function* filesUnder(folder) {
  const reader = folder.createReader();
  const next = () => new Promise((done, fail) => reader.readEntries(done, fail));
  for (let batch = await next(); batch.length; batch = await next()) {
    for (const child of batch) {
      const path = child.fullPath.slice(1);
      if (child.isDirectory && !isHidden(child.name)) yield* filesUnder(child);
      else if (isWanted(path)) yield [await new Promise((done, fail) => child.file(done, fail)), path];
      else yield [null, path];
    }
  }
}

function say(text, tone = "") {
  status.textContent = text;
  status.className = tone;
}

// Each is a file, or null if only its path is sent, and its path, which includes the chosen folder.
function take(everything) {
  const { maxFiles, maxMegabytes, maxAssets, maxImageBytes } = form.dataset;
  const all = everything.filter(([, path]) => !path.split("/").slice(1).some(isHidden));
  const isData = ([file, path]) => file && !(isImage(path) && path.includes("/"));
  const chosen = all.filter(isData);
  const others = all.filter((each) => !isData(each));
  pending?.abort();
  found.replaceChildren();
  send.disabled = learn.disabled = false;
  input.value = paths.value = skipped.value = schema.value = "";
  let size = chosen.reduce((sum, [file]) => sum + file.size, 0);
  if (!chosen.length) return say("There is no .json file in that folder.", "note error");
  if (chosen.length > maxFiles || others.length > maxAssets || size > maxMegabytes * 2 ** 20) {
    const limits = `${Number(maxFiles).toLocaleString("en")} JSON files, ${Number(maxAssets).toLocaleString("en")} others and ${maxMegabytes} MB`;
    return say(`One upload takes at most ${limits}. Choose only the game’s data.`, "note error");
  }
  // The smallest images go first. Those that the upload has no room for are only paths.
  const unsent = [];
  for (const [file, path] of others.sort(([one], [other]) => (one?.size ?? 0) - (other?.size ?? 0))) {
    if (file && file.size <= maxImageBytes && (size += file.size) <= maxMegabytes * 2 ** 20) chosen.push([file, path]);
    else unsent.push(path);
  }
  skipped.value = JSON.stringify(unsent);
  chosen.sort(([, one], [, other]) => one.localeCompare(other, "en", { numeric: true }));
  const transfer = new DataTransfer();
  for (const [file] of chosen) transfer.items.add(file);
  input.files = transfer.files;
  if (chosen.some(([, path]) => path.includes("/"))) {
    paths.value = JSON.stringify(chosen.map(([file, path]) => [path, file.size]));
  }
  look();
}

async function look() {
  if (!input.files.length) return;
  pending?.abort();
  const { signal } = (pending = new AbortController());
  say(`Reading ${input.files.length === 1 ? input.files[0].name : `${input.files.length} files`}…`, "busy");
  send.disabled = learn.disabled = true;
  try {
    const response = await fetch(form.dataset.preview, { method: "POST", body: new FormData(form), signal });
    if (!response.ok || response.redirected) throw new Error(response.statusText);
    const html = await response.text();
    const focused = found.contains(document.activeElement) && document.activeElement.name;
    found.innerHTML = html;
    if (focused) [...document.getElementsByName(focused)].at(-1)?.focus({ preventScroll: true });
    say("");
  } catch {
    if (signal.aborted) return;
    say("The files could not be looked at. Reload the page, and choose them again.", "note error");
  }
  send.disabled = learn.disabled = false;
}

// On the document, because base.js stops a file input's events from going further.
document.addEventListener(
  "change",
  ({ target }) => {
    if (target === input && input.files.length) take([...input.files].map((file) => [file, file.name]));
    else if (target.id === "folder") {
      take([...target.files].map((file) => [isWanted(file.webkitRelativePath) ? file : null, file.webkitRelativePath]));
      target.value = "";
    } else if (target === schema || ["prune", "overwrite"].includes(target.name) || found.contains(target)) look();
  },
  { capture: true },
);

// While typing, since a look on leaving the field would disable the button that is being pressed.
let typing;
form.addEventListener("input", ({ target }) => {
  if (!["base", "encoding"].includes(target.name)) return;
  clearTimeout(typing);
  typing = setTimeout(look, 500);
});

// A refused upload would lose the chosen files and every correction.
form.addEventListener("submit", (event) => {
  const excused = event.submitter === learn ? ":not([data-only-guesses])" : "";
  const obstacle = found.querySelector(`[role=alert]${excused}`);
  if (!obstacle) return clearTimeout(typing);
  event.preventDefault();
  obstacle.scrollIntoView({ block: "center" });
  say("Nothing was uploaded, because of what is marked below.", "note error");
});

// The whole page takes a drop, since one that missed would make the browser open the file.
document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  zone.classList.add("over");
});
document.addEventListener("dragleave", () => zone.classList.remove("over"));
document.addEventListener("drop", async (event) => {
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  if (!items.length) return;
  event.preventDefault();
  zone.classList.remove("over");
  const chosen = [];
  say("Reading the folder…", "busy");
  try {
    for (const [entry, file] of items.map((item) => [item.webkitGetAsEntry(), item.getAsFile()])) {
      if (!entry?.isDirectory) chosen.push([file, file.name]);
      else for await (const each of filesUnder(entry)) chosen.push(each);
    }
  } catch {
    return say("The browser could not read that folder. Try Choose a folder.", "note error");
  }
  take(chosen);
});
