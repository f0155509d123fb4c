import type { Scene } from './contracts/scenes';
import { DEFAULT_SCENE_ID, type PartKind, type Preset } from './scenes';

type Settings = Omit<Scene, 'id' | 'name'>;

const inTurn = (count: number): Scene['seats'] => Array.from({ length: count }, () => 'next');
const duringPlay: PartKind[] = ['round', 'poll', 'pinned', 'combos', 'alert'];

/** What a new scene starts with. `cameras` counts only for a grid. */
export function presetSettings(preset: Preset, cameras = 4): Settings {
  const plain: Settings = {
    preset,
    parts: ['qr', 'goal', 'logo', ...duringPlay],
    seats: null,
    nameplates: false,
    showScores: true,
    showAddress: true,
    compactAlerts: true,
    backdrop: false,
    countdownTo: null,
    layouts: { landscape: {}, portrait: {} },
  };
  const withoutCameras = { seats: [], backdrop: true };
  const differences: Record<Preset, Partial<Settings>> = {
    automatic: { parts: ['qr', 'goal', ...duringPlay], showAddress: false, compactAlerts: false },
    grid: { seats: inTurn(cameras), nameplates: true },
    'one-on-one': { seats: inTurn(2) },
    'starting-soon': { ...withoutCameras, parts: ['countdown', 'lineup', 'qr', 'logo', 'alert'] },
    credits: { ...withoutCameras, parts: ['credits', 'qr', 'logo', 'alert'] },
  };
  return { ...plain, ...differences[preset] };
}

/** What an address without a scene shows. The overlay's design turns its first three parts on and off. */
export const defaultScene: Scene = {
  ...presetSettings('automatic'),
  id: DEFAULT_SCENE_ID,
  name: 'Default',
  parts: ['qr', 'goal', 'supporters', ...duringPlay],
};

/** The parts that a preset has a place for. */
export function partsOffered(preset: Preset): PartKind[] {
  return preset === 'starting-soon' || preset === 'credits'
    ? presetSettings(preset).parts
    : ['qr', 'goal', 'supporters', 'logo', ...duringPlay];
}
