import { Button, chakra, Grid, Heading, SimpleGrid } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import type { Theme } from '#shared/contracts/appearance';
import { defaultTheme } from '#shared/defaults';
import { readColor } from '#shared/typed-color';
import { TextField } from '../../ui/forms/fields';
import { Notice } from '../../ui/notice';
import { IntegerField } from '../../ui/forms/number-fields';
import { readIntegerIn } from '../../ui/forms/number-ranges';
import { SwitchField } from '../../ui/forms/toggles';
import type { FormDraft } from '../../ui/forms/use-draft';
import { colorLabels, colorNames, defaultColors, looksDark } from './theme-colors';
import { MAX_RADIUS_PX, type TypedTheme } from './typed-theme';

const fontStacks = [
  defaultTheme.fontFamily,
  'system-ui, sans-serif',
  'Georgia, Times New Roman, serif',
  'Trebuchet MS, Verdana, sans-serif',
  'ui-monospace, Consolas, monospace',
];

interface ColorFieldProps {
  label: string;
  value: string;
  /** What the swatch shows while `value` is half typed. */
  color: string;
  onChange: (value: string) => void;
}

function ColorField({ color, ...field }: ColorFieldProps): ReactNode {
  const swatch = (
    <chakra.input
      type="color"
      aria-label={`Pick ${field.label.toLowerCase()} colour`}
      value={color}
      onChange={(event) => field.onChange(event.target.value)}
      boxSize="7"
      me="-1.5"
      bg="transparent"
      cursor="pointer"
      focusVisibleRing="outside"
    />
  );
  return (
    <TextField
      {...field}
      fontFamily="mono"
      spellCheck={false}
      endElement={swatch}
      error={!readColor(field.value) && 'Use a hex colour, such as #6a1b9a.'}
    />
  );
}

function Subheading({ children }: { children: string }): ReactNode {
  return (
    <Heading as="h3" size="sm" mt="2" mb="-1">
      {children}
    </Heading>
  );
}

export function ThemeFields(props: { draft: FormDraft<TypedTheme>; theme: Theme }): ReactNode {
  const { draft, theme } = props;
  const fontListId = useId();
  const mode = theme.darkMode ? 'dark' : 'light';
  const radius = draft.values.borderRadius.trim();

  function switchMode(darkMode: boolean): void {
    // Colours that someone chose are never replaced unasked.
    const defaults = defaultColors(!darkMode);
    const areDefaults = colorNames.every((name) => theme[name] === defaults[name]);
    draft.edit({ darkMode, ...(areDefaults && defaultColors(darkMode)) });
  }

  return (
    <>
      <SwitchField label="Dark mode" checked={theme.darkMode} onChange={switchMode} />
      {looksDark(theme) !== theme.darkMode && (
        <Notice
          status="info"
          alignItems="center"
          action={
            <Button size="sm" onClick={() => draft.edit(defaultColors(theme.darkMode))}>
              Use the default {mode} colours
            </Button>
          }
        >
          These colours do not suit {mode} mode.
        </Notice>
      )}
      <Subheading>Colours</Subheading>
      <SimpleGrid columns={{ base: 2, md: 3 }} gap={{ base: '3', md: '4' }}>
        {colorNames.map((name) => (
          <ColorField
            key={name}
            label={colorLabels[name]}
            color={theme[name]}
            {...draft.bind(name)}
          />
        ))}
      </SimpleGrid>
      <Subheading>Typography and shape</Subheading>
      <Grid templateColumns={{ md: '2fr 1fr' }} gap="4">
        <TextField
          label="Font Family"
          list={fontListId}
          placeholder={defaultTheme.fontFamily}
          hint="Inter is included. Other fonts show on devices that have them."
          {...draft.bind('fontFamily')}
        />
        <IntegerField
          label="Border Radius"
          placeholder={String(defaultTheme.borderRadius)}
          hint={`In pixels, 0 to ${MAX_RADIUS_PX}.`}
          error={radius !== '' && readIntegerIn(radius, 0, MAX_RADIUS_PX).error}
          {...draft.bind('borderRadius')}
        />
      </Grid>
      <datalist id={fontListId}>
        {fontStacks.map((stack) => (
          <option key={stack} value={stack} />
        ))}
      </datalist>
    </>
  );
}
