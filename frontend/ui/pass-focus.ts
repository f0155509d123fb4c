/** Focuses the first of these that is still on the page, unless something else has the focus. */
export function focusFirstOf(heirs: (Element | null)[]): void {
  const heir = heirs.find((each) => each?.isConnected);
  if (document.activeElement !== document.body || !(heir instanceof HTMLElement)) return;
  if (heir.tabIndex < 0 && !heir.hasAttribute('tabindex')) {
    heir.tabIndex = -1;
    heir.addEventListener('blur', () => heir.removeAttribute('tabindex'), { once: true });
  }
  heir.focus({ preventScroll: true });
}

/** Where the focus can go once this element has gone, the nearest first. */
export function placesAround(element: Element | null): (Element | null)[] {
  if (!element || element === document.body) return [];
  return [element.closest('section'), document.querySelector('main')];
}

/**
 * The `ref` of a row that its own button removes. If it goes while it has the focus, its neighbour
 * takes it: the row itself and not its button, so that a second Enter does nothing.
 */
export function passFocusOn(row: HTMLElement | null): () => void {
  return () => {
    if (!row?.contains(document.activeElement)) return;
    const heirs = [row.nextElementSibling, row.previousElementSibling, ...placesAround(row)];
    // React lets go of a ref before it removes the element.
    queueMicrotask(() => focusFirstOf(heirs));
  };
}
