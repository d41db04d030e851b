// Builds elements. Strings only ever become text nodes and attribute values, never markup.

const SAYS_COPIED_MS = 1500;

export const byId = (id) => document.getElementById(id);

const present = (child) => child !== null && child !== undefined && child !== false;

/** `on...` attributes are listeners; false and undefined leave an attribute or a child out. */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (present(value)) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, ...children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(present));
  return node;
}

/**
 * As `fill`, but a node that would look the same is left alone, so that a screen reader does not
 * say it again. Otherwise the focus stays with the child of the same `data-key`.
 */
export function update(node, ...children) {
  const next = fill(node.cloneNode(), ...children);
  if (next.isEqualNode(node)) return node;
  const key = node.contains(document.activeElement) && document.activeElement.dataset.key;
  node.replaceChildren(...next.childNodes);
  if (key) node.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus();
  return node;
}

/** If drawing hides or removes what has the focus, `refuge` gets it. */
export function keepingFocus(refuge, draw) {
  const focused = document.activeElement;
  draw();
  const isAdrift = [focused, document.body].includes(document.activeElement);
  if (isAdrift && !focused.checkVisibility()) refuge.focus({ preventScroll: true });
}

/** Text in which `backticks` mark code. */
export function prose(text = "") {
  return text.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));
}

/** An error's detail, to stand by itself. */
export const sentence = (detail) => detail[0].toUpperCase() + detail.slice(1).replace(/\.?$/, ".");

/** Copies text and says so on the button. A page on plain HTTP has no clipboard to write to. */
export async function copy(button, text, otherwise) {
  button.dataset.label ??= button.textContent;
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = button.dataset.label), SAYS_COPIED_MS);
  } catch {
    otherwise();
  }
}
