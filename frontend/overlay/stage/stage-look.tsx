import type { CSSProperties, ReactNode } from 'react';
import type { OverlayState } from '#shared/contracts/overlay';
import { stageColors } from '#shared/theme/stage-colors';

export const UPLOADED_FONT = "'Uploaded font'";

/** The theme, as the variables and the font that the stage's style sheets use. */
export function lookOf({ theme, media }: OverlayState): CSSProperties {
  const themeFont = theme.fontFamily.replace(/^Inter\b(?=,|$)/, "'Inter Variable', Inter");
  const colors = Object.entries(stageColors(theme)).map(([name, color]) => [`--${name}`, color]);
  return {
    ...(Object.fromEntries(colors) as CSSProperties),
    '--roundness': Math.min(theme.borderRadius, 24) / 8,
    // The theme's font stays behind an uploaded one, for the letters that this lacks.
    fontFamily: `${media.fontUrl ? `${UPLOADED_FONT}, ` : ''}${themeFont}, sans-serif`,
  } as CSSProperties;
}

/** One file stands for every weight, so that the browser does not smear a display face into bold. */
export function UploadedFont({ url }: { url: string | null }): ReactNode {
  const face = `font-family:${UPLOADED_FONT};src:url("${url}");font-weight:1 1000;font-display:swap`;
  return url && <style>{`@font-face{${face}}`}</style>;
}
