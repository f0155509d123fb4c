const STAFF_PAGES = /^\/(admin|overlay)(\/|$)/;

export function isStaffPage(pathname: string): boolean {
  return STAFF_PAGES.test(pathname);
}
