import fc from 'fast-check';
import { defaultTheme } from '../defaults';
import { contrastRatio } from './color';
import { stageColors } from './stage-colors';
import { themeVariables } from './theme-variables';

const [NAVY, ORANGE] = ['#0b1f4b', '#ff7a00'];
const isBlue = (hex) => parseInt(hex.slice(5), 16) > parseInt(hex.slice(1, 3), 16);

test.each([
  [NAVY, ORANGE],
  [ORANGE, NAVY],
])('%s and %s give navy panels with orange trim', (primaryColor, secondaryColor) => {
  const colors = stageColors({ primaryColor, secondaryColor });
  expect(colors).toMatchObject({ panel: NAVY, accent: ORANGE });
  const page = themeVariables({ ...defaultTheme, primaryColor, secondaryColor });
  const surfaces = [colors.ink, colors.brand, page['--ov-stage'], page['--ov-stage-light']];
  expect(surfaces.map(isBlue)).toEqual([true, true, true, true]);
});

test('two warm colours stand on charcoal, not on brown, and a chosen maroon stays', () => {
  expect(stageColors({ primaryColor: ORANGE, secondaryColor: '#ffd500' })).toMatchObject({
    panel: '#23262e',
    accent: ORANGE,
  });
  expect(stageColors({ primaryColor: '#6b0f1a', secondaryColor: ORANGE }).panel).toBe('#6b0f1a');
});

test('whatever the colours, type and trim can be read on a panel', () => {
  const color = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`);
  const property = fc.property(color, color, (primaryColor, secondaryColor) => {
    const { panel, brand, soft, accent } = stageColors({ primaryColor, secondaryColor });
    expect(contrastRatio(panel, soft)).toBeGreaterThan(4.5);
    expect(contrastRatio(brand, '#ffffff')).toBeGreaterThan(4.5);
    expect(contrastRatio(panel, accent)).toBeGreaterThanOrEqual(3);
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});
