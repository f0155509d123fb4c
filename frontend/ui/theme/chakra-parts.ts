import { defineConfig } from '@chakra-ui/react';
import * as chakra from '@chakra-ui/react/theme';

const UNUSED_HUES = ['teal', 'cyan', 'purple', 'pink'];

const withoutUnusedHues = <Colors extends object>(colors: Colors): Colors =>
  Object.fromEntries(
    Object.entries(colors).filter(([hue]) => !UNUSED_HUES.includes(hue)),
  ) as Colors;

/**
 * What the app uses of Chakra's theme. Setting up the whole of it takes a slow phone most of a
 * second. A component whose recipe is not listed here is drawn unstyled.
 */
export const chakraParts = defineConfig({
  preflight: true,
  cssVarsPrefix: chakra.cssVarsPrefix,
  cssVarsRoot: chakra.cssVarsRoot,
  globalCss: chakra.globalCss,
  theme: {
    breakpoints: chakra.breakpoints,
    keyframes: chakra.keyframes,
    textStyles: chakra.textStyles,
    layerStyles: chakra.layerStyles,
    animationStyles: chakra.animationStyles,
    tokens: { ...chakra.tokens, colors: withoutUnusedHues(chakra.tokens.colors) },
    semanticTokens: {
      ...chakra.semanticTokens,
      colors: withoutUnusedHues(chakra.semanticTokens.colors),
    },
    recipes: {
      badge: chakra.badgeRecipe,
      button: chakra.buttonRecipe,
      checkmark: chakra.checkmarkRecipe,
      code: chakra.codeRecipe,
      heading: chakra.headingRecipe,
      icon: chakra.iconRecipe,
      input: chakra.inputRecipe,
      inputAddon: chakra.inputAddonRecipe,
      kbd: chakra.kbdRecipe,
      link: chakra.linkRecipe,
      mark: chakra.markRecipe,
      radiomark: chakra.radiomarkRecipe,
      separator: chakra.separatorRecipe,
      skeleton: chakra.skeletonRecipe,
      spinner: chakra.spinnerRecipe,
      textarea: chakra.textareaRecipe,
    },
    slotRecipes: {
      alert: chakra.alertSlotRecipe,
      checkbox: chakra.checkboxSlotRecipe,
      dialog: chakra.dialogSlotRecipe,
      field: chakra.fieldSlotRecipe,
      fieldset: chakra.fieldsetSlotRecipe,
      list: chakra.listSlotRecipe,
      menu: chakra.menuSlotRecipe,
      nativeSelect: chakra.nativeSelectSlotRecipe,
      progress: chakra.progressSlotRecipe,
      radioCard: chakra.radioCardSlotRecipe,
      switch: chakra.switchSlotRecipe,
      table: chakra.tableSlotRecipe,
      tabs: chakra.tabsSlotRecipe,
      toast: chakra.toastSlotRecipe,
    },
  },
});
