import { createSystem, defaultBaseConfig, defineConfig } from '@chakra-ui/react';
import { chakraParts } from './chakra-parts';
import { recipes, slotRecipes } from './recipes';

type Token = { value: { _light: string; _dark: string } };

const byMode = (light: string, dark = light): Token => ({ value: { _light: light, _dark: dark } });
const themed = (variable: string): Token => byMode(`var(--ov-${variable})`);

function palette(name: string): Record<string, Token> {
  return {
    solid: themed(name),
    hover: themed(`${name}-hover`),
    contrast: themed(`on-${name}`),
    fg: themed(`${name}-text`),
    subtle: themed(`${name}-subtle`),
    muted: themed(`${name}-muted`),
    emphasized: themed(`${name}-border`),
    border: themed(`${name}-border`),
    focusRing: themed(`${name}-text`),
  };
}

/** Chakra's own solid shades of these hues are too light for white text. */
function deepened(hue: string): Record<string, Token> {
  return {
    solid: byMode(`{colors.${hue}.700}`),
    hover: byMode(`{colors.${hue}.800}`),
    contrast: byMode('white'),
  };
}

const config = defineConfig({
  globalCss: {
    html: { colorPalette: 'brand', scrollPaddingBlock: '5rem' },
    // On a phone the staff's navigation has two rows, which a toast must clear.
    'html:has([data-sections])': { mdDown: { '--second-nav-row': '2.75rem' } },
    '*::placeholder, *[data-placeholder]': { color: 'fg.muted' },
    '*, *::before, *::after': {
      _motionReduce: {
        animationDuration: '1ms!',
        animationIterationCount: '1!',
        transition: 'none!',
      },
    },
  },
  theme: {
    recipes,
    slotRecipes,
    tokens: { fonts: { body: { value: 'var(--ov-font)' }, heading: { value: 'var(--ov-font)' } } },
    layerStyles: {
      panel: {
        value: { bg: 'bg.panel', borderWidth: '1px', borderRadius: 'l3', boxShadow: 'panel' },
      },
      stage: {
        value: {
          color: 'white',
          backgroundColor: 'stage',
          backgroundImage:
            'conic-gradient(from 200deg at 88% -60%, transparent, #ffffff12 6deg 18deg, transparent 24deg 30deg, #ffffff0d 36deg 46deg, transparent 52deg), radial-gradient(90% 160% at 8% 0%, var(--ov-stage-light), transparent 75%)',
        },
      },
    },
    semanticTokens: {
      radii: {
        l1: { value: 'calc(var(--ov-radius) * 0.5)' },
        l2: { value: 'var(--ov-radius)' },
        // Capped, or a very round theme would cut into the corners of what a panel holds.
        l3: { value: 'min(var(--ov-radius) * 1.75, 2rem)' },
      },
      shadows: {
        panel: byMode('0 1px 2px #1a0b2e0a, 0 8px 24px -12px #1a0b2e1a', '0 1px 2px #0006'),
      },
      colors: {
        brand: palette('primary'),
        accent: palette('secondary'),
        gold: palette('gold'),
        red: deepened('red'),
        green: deepened('green'),
        orange: deepened('orange'),
        blue: deepened('blue'),
        gray: {
          fg: themed('text'),
          subtle: themed('muted'),
          muted: themed('border'),
          border: themed('border'),
          hover: byMode('{colors.gray.700}', '{colors.gray.200}'),
          focusRing: themed('primary-text'),
        },
        star: themed('star'),
        stage: themed('stage'),
        bg: {
          DEFAULT: themed('background'),
          panel: themed('paper'),
          subtle: themed('subtle'),
          muted: themed('muted'),
          emphasized: themed('border'),
        },
        fg: {
          DEFAULT: themed('text'),
          muted: themed('label'),
          subtle: themed('label'),
          hover: themed('label-hover'),
          active: themed('label-active'),
          disabled: themed('label-disabled'),
          error: themed('danger'),
          success: byMode('{colors.green.700}', '{colors.green.300}'),
          warning: byMode('{colors.orange.700}', '{colors.orange.300}'),
        },
        border: {
          DEFAULT: themed('border'),
          muted: themed('muted'),
          emphasized: themed('field-border'),
          error: themed('danger'),
        },
      },
    },
  },
});

/** Chakra with tokens that read the `--ov-*` variables, so a new theme needs no new system. */
export const system = createSystem(defaultBaseConfig, chakraParts, config);
