/**
 * A settings file's text with one setting changed, and all else as it was. The value takes the place
 * of the setting's line, or of its commented example. An empty value removes the setting.
 */
export function withSetting(text: string, name: string, value: string): string {
  const line = value ? `${name}=${value}` : `# ${name}=`;
  const set = new RegExp(`^[ \\t]*(export +)?${name} *=.*$`, 'gm');
  if (text.match(set)) return text.replace(set, () => line);
  if (!value) return text;
  const example = new RegExp(`^# ${name}=.*$`, 'm');
  return example.test(text) ? text.replace(example, () => line) : `${text.trimEnd()}\n${line}\n`;
}
