/** Has the browser download this text as a file. */
export function saveCsv({ fileName, csv }: { fileName: string; csv: string }): void {
  const href = `data:text/csv;charset=utf-8,${encodeURIComponent(csv)}`;
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
}
