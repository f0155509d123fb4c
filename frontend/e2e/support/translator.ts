import type { Page } from '@playwright/test';

/**
 * Does to the page what Chrome's translator does, with capitals for the other language: merges
 * neighbouring text, swaps each text node for nested <font> elements, and goes on to translate
 * whatever appears later. It also moves bold text to the front, as another word order would.
 */
export async function translate(page: Page): Promise<void> {
  await page.evaluate(() => {
    function translateAll() {
      document.body.normalize();
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts) {
        const parent = text.parentElement as HTMLElement;
        if (!text.data.trim() || parent.closest('font, style, script, textarea, option')) continue;
        const [outer, inner] = [document.createElement('font'), document.createElement('font')];
        inner.append(text.data.toUpperCase());
        outer.append(inner);
        text.replaceWith(outer);
        parent.prepend(...parent.querySelectorAll(':scope > strong'));
      }
    }
    const observer = new MutationObserver(() =>
      setTimeout(() => {
        translateAll();
        observer.takeRecords();
      }),
    );
    document.documentElement.classList.add('translated-ltr');
    translateAll();
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}
