// Build a view, then change the page only where it differs, so that a new scene takes away no
// focus, no half-typed name and no button from under a finger.

const HANDLERS = ["onclick", "oninput", "onchange", "onsubmit"];

/** `h("button.go.big", {onclick}, "Roll")`. Strings become text, never markup. */
export function h(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag || "div");
  const props = parts[0]?.constructor === Object ? parts.shift() : {};
  for (const [name, value] of Object.entries(props)) {
    if (HANDLERS.includes(name)) node[name] = value;
    else if (name === "class") classes.push(value);
    else if (name === "key") node.dataset.key = value;
    else if (name === "style") node.style.cssText = value;
    else if (name.startsWith("aria-") && value != null) node.setAttribute(name, value);
    else if (isShown(value)) node.setAttribute(name, value === true ? "" : value);
  }
  if (classes.some(Boolean)) node.className = classes.filter(Boolean).join(" ");
  node.append(...parts.flat(Infinity).filter(isShown));
  return node;
}

const isShown = (part) => part != null && part !== false;

/** Make `parent` hold `view`. A node with a `key` is only ever matched with the same key. */
export function show(parent, ...view) {
  patchChildren(parent, h("div", ...view));
}

const kindOf = (node) => `${node.nodeName} ${node.dataset?.key ?? ""}`;

function patchChildren(parent, model) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    if (!spare.has(kindOf(node))) spare.set(kindOf(node), []);
    spare.get(kindOf(node)).push(node);
  }
  const wanted = [...model.childNodes].map((node) => patch(spare.get(kindOf(node))?.shift(), node));
  for (const nodes of spare.values()) nodes.forEach((node) => node.remove());
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function patch(node, model) {
  if (!node) return model;
  if (node.nodeType === Node.TEXT_NODE) {
    if (node.data !== model.data) node.data = model.data;
    return node;
  }
  for (const name of node.getAttributeNames()) {
    if (!model.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) === value) continue;
    if (name === "style")
      node.style.cssText = model.style.cssText; // the CSP forbids the attribute
    else node.setAttribute(name, value);
  }
  for (const name of HANDLERS) node[name] = model[name];
  const { value, checked } = model;
  patchChildren(node, model);
  if (node.nodeName === "SELECT" && node.value !== value) node.value = value;
  if (node.type === "checkbox") node.checked = checked;
  return node;
}
