import { defineRecipe, defineSlotRecipe } from '@chakra-ui/react';

const outline = { bg: 'bg.panel', borderColor: 'border.emphasized', focusRingWidth: '2px' };
// iOS zooms in on a focused field whose text is under 16 px.
const noZoom = { md: { textStyle: { base: 'md', md: 'sm' } } };
const field = defineRecipe({ variants: { variant: { outline }, size: noZoom } });

export const recipes = {
  button: defineRecipe({
    base: { fontWeight: 'semibold' },
    variants: {
      size: { md: { _icon: { width: '4.5', height: '4.5' } } },
      variant: { solid: { _hover: { bg: 'colorPalette.hover' } } },
    },
  }),
  heading: defineRecipe({ base: { fontWeight: 'bold', letterSpacing: '-0.02em' } }),
  badge: defineRecipe({
    base: { borderRadius: 'full', fontWeight: 'semibold' },
    variants: { size: { sm: { px: '2' } } },
  }),
  input: field,
  textarea: field,
};

export const slotRecipes = {
  field: defineSlotRecipe({
    slots: [],
    base: {
      label: {
        color: 'fg.muted',
        fontWeight: 'semibold',
        _hover: { color: 'fg.hover' },
        '.chakra-field__root:focus-within &': { color: 'fg.active' },
        _disabled: { color: 'fg.disabled', opacity: 1 },
      },
    },
  }),
  nativeSelect: defineSlotRecipe({
    slots: [],
    variants: { variant: { outline: { field: outline } } },
  }),
  table: defineSlotRecipe({
    slots: [],
    base: {
      columnHeader: {
        color: 'fg.muted',
        fontSize: 'xs',
        fontWeight: 'semibold',
        whiteSpace: 'nowrap',
      },
    },
    variants: { variant: { line: { row: { bg: 'transparent' } } } },
  }),
  menu: defineSlotRecipe({
    slots: [],
    base: { content: { borderWidth: '1px' }, item: { cursor: 'pointer' } },
    variants: { size: { md: { item: { py: '2' } } } },
  }),
};
