/** Written by catalogs-plugin.ts. */
declare module 'virtual:catalog-urls/*' {
  const urls: Record<import('#shared/languages').Language, string>;
  export default urls;
}
