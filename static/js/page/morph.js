// Patches the page with idiomorph, keeping what belongs to the player: typed text, open details and drawn QR codes.
import { Idiomorph } from "../../../runtime/idiomorph/idiomorph.esm.js";

const template = document.createElement("template");

function copyAttributes(element, wanted, spared = []) {
  for (const name of element.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && !spared.includes(name)) element.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

const isTicked = (field) => field.type === "checkbox" || field.type === "radio";
const markedOption = (select) => Math.max(0, [...select.options].findIndex((option) => option.defaultSelected));

function isEdited(field) {
  if (field.localName === "select") return field.selectedIndex !== markedOption(field);
  return isTicked(field) ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
}

function reset(field) {
  if (!isEdited(field)) return;
  if (field.localName === "select") field.selectedIndex = markedOption(field);
  else if (isTicked(field)) field.checked = field.defaultChecked;
  else field.value = field.defaultValue;
}

// A tick or a choice is complete at once, so only text can be under the player's fingers.
const isBeingTyped = (field) => field === document.activeElement && field.localName !== "select" && !isTicked(field) && !field.readOnly;

// idiomorph would overwrite the value, and putting it back would lose the caret and an IME's half-made word.
function morphField(field, wanted) {
  const same = ["id", "name", "type", "data-action"].every((name) => field.getAttribute(name) === wanted.getAttribute(name));
  const kept = same && (isEdited(field) || (isBeingTyped(field) && field.hasAttribute("data-live")));
  const { value } = field;
  copyAttributes(field, wanted);
  if (field.innerHTML !== wanted.innerHTML) field.replaceChildren(...wanted.childNodes);
  if (!kept) reset(field);
  else if (field.value !== value && !isTicked(field)) field.value = value;
}

/** Whether idiomorph should go on to patch this node and what it holds. */
function beforeNodeMorphed(node, wanted) {
  if (node.isEqualNode(wanted)) return false;
  switch (node.localName) {
    case "input":
    case "select":
    case "textarea":
      morphField(node, wanted);
      return false;
    case "details":
      if (node.id === wanted.id) wanted.open = node.open;
      return true;
    case "div":
      if (!node.hasAttribute("data-qr") || node.dataset.qr !== wanted.dataset.qr) return true;
      copyAttributes(node, wanted, ["data-qr-drawn", "data-qr-failed"]);
      return false;
    default:
      return true;
  }
}

const HOW = { morphStyle: "innerHTML", callbacks: { beforeNodeMorphed } };
let shows = new Map(); // the named elements, by their names

export function morph(app, markup) {
  keepingFocus(app, () => {
    template.innerHTML = markup;
    Idiomorph.morph(app, template.content, HOW);
    for (const field of app.querySelectorAll(":is(input, select, textarea)[data-live]")) if (!isBeingTyped(field)) reset(field);
  });
  shows = new Map([...app.querySelectorAll("[data-shows]")].map((element) => [element.dataset.shows, element]));
}

const isSameNode = (node, wanted) => node.nodeName === wanted.nodeName && node.id === wanted.id;

/** Most values keep their elements, and change only attributes and text. */
function setValue(node, wanted) {
  if (node.isEqualNode(wanted)) return;
  if (node.nodeType === Node.TEXT_NODE) return void (node.data = wanted.data);
  copyAttributes(node, wanted);
  const [children, others] = [[...node.childNodes], [...wanted.childNodes]];
  if (children.length === others.length && children.every((child, n) => isSameNode(child, others[n]))) {
    return children.forEach((child, n) => setValue(child, others[n]));
  }
  const left = new Set(children);
  const kept = others.map((other) => {
    const child = children.find((one) => left.has(one) && (other.id ? isSameNode(one, other) : one.isEqualNode(other)));
    if (left.delete(child)) setValue(child, other);
    return child ?? other;
  });
  for (const child of left) child.remove();
  kept.forEach((child, n) => node.childNodes[n] === child || node.insertBefore(child, node.childNodes[n] ?? null));
}

/** Set elements that dinoland/pictures/markup.py has named. A new id makes a new element, which animates afresh. */
export function setValues(app, markup) {
  template.innerHTML = markup;
  keepingFocus(app, () => {
    for (const wanted of [...template.content.children]) {
      const element = shows.get(wanted.dataset.shows);
      if (isSameNode(element, wanted)) {
        setValue(element, wanted);
      } else {
        element.replaceWith(wanted);
        shows.set(wanted.dataset.shows, wanted);
      }
    }
  });
}

function keepingFocus(app, change) {
  const focused = app.contains(document.activeElement) && document.activeElement;
  change();
  if (!focused || (app.contains(document.activeElement) && !document.activeElement.disabled)) return;
  for (const next of [focused, app.querySelector("#board"), app.querySelector("main")]) {
    next?.focus({ preventScroll: true });
    if (next === document.activeElement && !next.disabled) return;
  }
}
