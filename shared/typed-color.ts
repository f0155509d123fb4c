export const HEX_COLOR = /^#?(?:[0-9a-f]{3}){1,2}$/i;

/** A colour as people type it, such as ` F80`, in the stored form `#ff8800`. */
export function readColor(typed: string): string | undefined {
  const text = typed.trim().toLowerCase();
  if (!HEX_COLOR.test(text)) return undefined;
  const digits = text.replace('#', '');
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}
