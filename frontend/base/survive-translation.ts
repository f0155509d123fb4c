/*
 * A browser's translator merges text nodes and swaps them for <font> elements, while React goes on
 * using the old nodes: removing one throws, and new text goes where nobody sees it
 * (https://github.com/facebook/react/issues/11538). So this notes what an element held before the
 * translator came, and puts that back just before React next touches it. The translator then finds
 * fresh text, and translates it again.
 */

const childrenBefore = new WeakMap<Node, Node[]>();
const parentBefore = new WeakMap<Node, Node>();
const textBefore = new WeakMap<Node, string>();

/** Winds a parent's children back through the changes that were recorded. */
function rewind(parent: Node, records: MutationRecord[]): Node[] {
  return records
    .filter(({ target }) => target === parent)
    .reduceRight<Node[]>(
      (children, { addedNodes, removedNodes, previousSibling }) => {
        const kept = children.filter((child) => ![...addedNodes].includes(child));
        kept.splice(kept.indexOf(previousSibling as Node) + 1, 0, ...removedNodes);
        return kept;
      },
      [...parent.childNodes],
    );
}

/** The app renders no <font>, and its own edits of text are not recorded. */
function noteTranslation(records: MutationRecord[]): void {
  for (const { target, addedNodes, oldValue } of records) {
    const isEdit = oldValue !== null;
    if (!isEdit && ![...addedNodes].some(({ nodeName }) => nodeName === 'FONT')) continue;
    if (isEdit && !textBefore.has(target)) textBefore.set(target, oldValue);
    const parent = isEdit ? target.parentNode : target;
    if (!parent || childrenBefore.has(parent)) continue;
    const children = rewind(parent, records);
    childrenBefore.set(parent, children);
    for (const child of children) parentBefore.set(child, parent);
  }
}

/** Returns whether there was a translation to undo. */
function undoTranslation(parent: Node | undefined): boolean {
  const children = parent && childrenBefore.get(parent);
  if (!children) return false;
  childrenBefore.delete(parent);
  for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
  children.forEach((child, place) => {
    const text = textBefore.get(child);
    if (text !== undefined) (child as Text).data = text;
    textBefore.delete(child);
    parentBefore.delete(child);
    // Moving a field that is already in its place would cost it the focus.
    const present = parent.childNodes[place] ?? null;
    if (present !== child) parent.insertBefore(child, present);
  });
  return true;
}

type Change = (this: Node, ...values: unknown[]) => unknown;

/** Call it once, before the first render. */
export function surviveTranslation(): void {
  const observer = new MutationObserver(noteTranslation);
  observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });

  // These are all the ways in which React changes a node's children or text.
  for (const name of ['appendChild', 'insertBefore', 'removeChild', 'nodeValue', 'textContent']) {
    const property = Object.getOwnPropertyDescriptor(Node.prototype, name) as PropertyDescriptor;
    const part = property.set ? 'set' : 'value';
    const change = property[part] as Change;
    const guarded: Change = function (...values) {
      const undone = [parentBefore.get(this), this].filter(undoTranslation);
      const result = change.apply(this, values);
      if (undone.length > 0 || name === 'nodeValue') observer.takeRecords();
      return result;
    };
    Object.defineProperty(Node.prototype, name, { [part]: guarded });
  }
}
