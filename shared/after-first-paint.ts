/**
 * The one inline script, which the content security policy admits by its hash. Once the page is
 * painted, or at once if it is hidden, it puts the tags of the template before it to work.
 *
 * A deploy changes the policy minutes before the pages, so a new text must keep the old hash too.
 */
export const afterFirstPaint =
  '{const{content}=document.currentScript.previousElementSibling;' +
  '(document.hidden?setTimeout:requestAnimationFrame)(()=>setTimeout(()=>document.head.append(content)))}';
