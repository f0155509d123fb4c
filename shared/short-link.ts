/** The tip page with this guest picked. */
export function shortLinkPath({ slug }: { slug: string }): string {
  return `/to/${encodeURIComponent(slug)}`;
}

export function slugIn(pathname: string): string | undefined {
  const [, slug] = /^\/to\/([^/]+)/.exec(pathname) ?? [];
  try {
    return slug && decodeURIComponent(slug);
  } catch {
    // A chat app may cut a link in the middle of a letter.
    return slug;
  }
}
