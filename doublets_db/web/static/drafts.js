// What has been typed into a form marked data-draft, and not yet accepted by the server.

const touched = new Set(); // The ids of the controls that the user has changed.

document.addEventListener("input", ({ target }) => target.id && touched.add(target.id));

// The values of the changed controls that pass a test, by id.
export function drafts(isWanted) {
  const controls = [...touched].map((id) => document.getElementById(id));
  const wanted = controls.filter((control) => control?.form && control.type !== "file" && isWanted(control));
  return Object.fromEntries(wanted.map((control) => [control.id, control[valueName(control)]]));
}

export function fill(values) {
  for (const [id, value] of Object.entries(values)) {
    const control = document.getElementById(id);
    if (!control || control[valueName(control)] === value) continue;
    if (control.options && ![...control.options].some((option) => option.value === value)) continue;
    control[valueName(control)] = value;
    control.closest("details")?.setAttribute("open", "");
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

export function forgetDraft(form) {
  for (const control of form.elements) touched.delete(control.id);
}

// Stores the drafts on leaving the page, and on a return to it puts them back.
export function keepDrafts(isReturn) {
  const place = () => location.pathname + location.search; // A script may amend the address.
  addEventListener("pagehide", () => {
    const kept = drafts((control) => "draft" in control.form.dataset);
    ifStorageWorks(() => sessionStorage.removeItem(place()));
    if (Object.keys(kept).length) ifStorageWorks(() => sessionStorage.setItem(place(), JSON.stringify(kept)));
  });
  if (isReturn) fill(ifStorageWorks(() => JSON.parse(sessionStorage.getItem(place()))) ?? {});
}

function ifStorageWorks(use) {
  try {
    return use();
  } catch {
    return null; // Storage is turned off, or a pasted list is too large for it.
  }
}

function valueName(control) {
  return control.type === "checkbox" ? "checked" : "value";
}
