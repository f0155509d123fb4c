import type { Theme } from '../contracts/appearance';
import { mix, readableOn, textOn } from './color';
import { darkSurface } from './stage-colors';

const GOLD = '#fbbf24';
const WHITE = '#ffffff';

function palette(name: string, color: string, theme: Theme): Record<string, string> {
  const tint = (share: number): string => mix(theme.paperColor, color, share);
  return {
    [name]: color,
    [`on-${name}`]: textOn(color),
    // Away from the text's colour, so that hovering never lowers the contrast.
    [`${name}-hover`]: mix(color, textOn(color) === WHITE ? '#000000' : WHITE, 0.15),
    [`${name}-text`]: readableOn(color, [theme.paperColor, theme.backgroundColor, tint(0.18)]),
    [`${name}-subtle`]: tint(0.09),
    [`${name}-muted`]: tint(0.18),
    [`${name}-border`]: tint(0.4),
  };
}

/** Quoted, since one odd name would void the whole list. Inter is the copy that we serve. */
function fontStack(fontFamily: string): string {
  return fontFamily
    .split(',')
    .map((name) => name.replace(/['"]/g, '').trim())
    .filter(Boolean)
    .map((name) => (/^inter$/i.test(name) ? 'Inter Variable' : name))
    .map((name) => (/^[a-z-]+$/i.test(name) ? name : `"${name}"`))
    .concat('sans-serif')
    .join(', ');
}

/** The stored theme and the shades derived from it, as the `--ov-*` CSS variables. */
export function themeVariables(theme: Theme): Record<string, string> {
  const { paperColor, backgroundColor } = theme;
  const shade = (share: number): string => mix(paperColor, theme.textColor, share);
  const values = {
    ...palette('primary', theme.primaryColor, theme),
    ...palette('secondary', theme.secondaryColor, theme),
    ...palette('gold', GOLD, theme),
    background: backgroundColor,
    paper: paperColor,
    subtle: shade(0.03),
    muted: shade(0.07),
    border: shade(0.13),
    'field-border': readableOn(shade(0.3), [paperColor], 3),
    text: theme.textColor,
    label: theme.labelColor,
    'label-hover': theme.labelHoverColor,
    'label-active': readableOn(theme.labelActiveColor, [paperColor, backgroundColor]),
    'label-disabled': theme.labelDisabledColor,
    danger: readableOn('#dc2626', [paperColor, backgroundColor, shade(0.1)]),
    star: theme.darkMode ? GOLD : '#e69500',
    // The stage is dark in every theme, so that white and gold always read on it.
    stage: darkSurface([theme.secondaryColor, theme.primaryColor], 16),
    'stage-light': darkSurface([theme.primaryColor, theme.secondaryColor], 9),
    font: fontStack(theme.fontFamily),
    radius: `${theme.borderRadius}px`,
  };
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`--ov-${name}`, value]));
}

/** The same as a style sheet, for a page that is painted before any script has run. */
export function themeCss(theme: Theme): string {
  const declarations = Object.entries(themeVariables(theme)).map((pair) => pair.join(':'));
  return `:root{${declarations.join(';')};color-scheme:${theme.darkMode ? 'dark' : 'light'}}`;
}
