// A text box that holds megabytes takes gigabytes to lay out. So a long text is held here, and its box shows the start.
const LONG = 50000;
const SHOWN = 400;
const held = new WeakMap();

function hold(box, text) {
  box.value = `${text.slice(0, SHOWN)}…`;
  held.set(box, { text, shown: box.value });
}

const takesLongText = (target) => target.matches?.("textarea[data-most]");

addEventListener("paste", (event) => {
  const text = takesLongText(event.target) && event.clipboardData.getData("text");
  if (!text) return;
  // Each paste is sent at once, so it takes the place of the one before.
  event.preventDefault();
  if (text.length > LONG) hold(event.target, text);
  else event.target.value = text;
  setTimeout(() => event.target.isConnected && event.target.form.requestSubmit());
});

addEventListener("input", ({ target }) => takesLongText(target) && target.value.length > LONG && hold(target, target.value));

function pieces(text) {
  const found = [];
  for (let start = 0, end; start < text.length; start = end) {
    end = start + LONG + (text.codePointAt(start + LONG - 1) > 0xffff); // never within a character
    found.push(text.slice(start, end));
  }
  return found;
}

/** A long text is given as `name/0`, `name/1` and so on. One past its box's limit is left out, unread. */
export function formFields(form) {
  const fields = new Map();
  for (const [name, value] of new FormData(form)) {
    const box = form.elements[name];
    const text = held.get(box)?.shown === box.value ? held.get(box).text : value;
    if (typeof text !== "string" || text.length > Number(box.dataset?.most ?? Infinity)) continue;
    if (text.length <= LONG || !takesLongText(box)) fields.set(name, text);
    else pieces(text).forEach((piece, number) => fields.set(`${name}/${number}`, piece));
  }
  return fields;
}
