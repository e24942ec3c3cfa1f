// What has been typed and not yet accepted, kept for each place in the browser's history.

let place; // Of the page that is on the screen, which after Back is no longer history's.
let touched = new Set(); // The ids of its controls that the user has changed.

document.addEventListener("input", ({ target }) => target.id && touched.add(target.id));

export function keepDrafts() {
  try {
    sessionStorage.setItem(place, JSON.stringify(drafts()));
  } catch {
    // Storage is turned off, or a pasted list is too large for it.
  }
}

export function restoreDrafts() {
  if (!history.state) history.replaceState(crypto.randomUUID(), "");
  place = history.state;
  let kept = {};
  try {
    kept = JSON.parse(sessionStorage.getItem(place)) ?? {};
    sessionStorage.removeItem(place);
  } catch {
    // Storage is turned off.
  }
  touched = new Set(Object.keys(kept));
  fill(kept);
}

// Carries the drafts and chosen files across a change of the page's content.
export function applyDrafts(change, sentForm) {
  const kept = drafts((control) => control.form !== sentForm);
  const uploads = [...document.querySelectorAll("[type=file]")];
  change();
  fill(kept);
  for (const { id, files } of uploads) {
    const control = document.getElementById(id);
    if (control && "keep" in control.dataset) control.files = files;
  }
}

function drafts(isWanted = () => true) {
  const controls = [...touched].map((id) => document.getElementById(id));
  const wanted = controls.filter((control) => control && control.type !== "file" && isWanted(control));
  return Object.fromEntries(wanted.map((control) => [control.id, control[valueName(control)]]));
}

function fill(values) {
  for (const [id, value] of Object.entries(values)) {
    const control = document.getElementById(id);
    if (!control || control[valueName(control)] === value) continue;
    if (control.options && ![...control.options].some((option) => option.value === value)) continue;
    control[valueName(control)] = value;
    control.closest("details")?.setAttribute("open", "");
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

function valueName(control) {
  return control.type === "checkbox" ? "checked" : "value";
}
