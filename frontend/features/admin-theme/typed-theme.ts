import type { Theme } from '#shared/contracts/appearance';
import { defaultTheme } from '#shared/defaults';
import { readInteger } from '#shared/typed-numbers';
import { readColor } from '#shared/typed-color';
import { mapColors } from './theme-colors';

export const MAX_RADIUS_PX = 100;

/** A theme as its fields hold it, perhaps half typed. */
export type TypedTheme = Omit<Theme, 'borderRadius'> & { borderRadius: string };

export function asTyped(theme: Theme): TypedTheme {
  return { ...theme, borderRadius: String(theme.borderRadius) };
}

/** The nearest whole theme: a half-typed colour keeps its saved value meanwhile. */
export function readTheme(typed: TypedTheme, saved: Theme): Theme {
  const radiusPx = readInteger(typed.borderRadius).value ?? defaultTheme.borderRadius;
  return {
    ...mapColors((name) => readColor(typed[name]) ?? saved[name]),
    darkMode: typed.darkMode,
    fontFamily: typed.fontFamily.trim() || defaultTheme.fontFamily,
    borderRadius: Math.min(MAX_RADIUS_PX, Math.max(0, radiusPx)),
  };
}
