/** Has the browser download this text as a file. */
export function saveFile(fileName: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveCsv({ fileName, csv }: { fileName: string; csv: string }): void {
  saveFile(fileName, 'text/csv;charset=utf-8', csv);
}
