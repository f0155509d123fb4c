import { ClassicLevel } from 'classic-level';
import { dirname, join } from 'node:path';
import { StartError } from './start-error';

export class DataInUseError extends StartError {}

/** Opens one LevelDB of the data folder. Its lock dies with the process, so none is left stale. */
export async function openLevel(dataDir: string, name: string): Promise<ClassicLevel> {
  const level = new ClassicLevel(join(dataDir, name), { cacheSize: 64 * 1024 * 1024 });
  try {
    await level.open();
    return level;
  } catch (error) {
    const cause = (error as Error).cause as NodeJS.ErrnoException | undefined;
    const folder = dirname(level.location);
    if (cause?.code === 'LEVEL_LOCKED') {
      throw new DataInUseError(
        `Another Ovation is using the data in ${folder}. Stop it, or set DATA_DIR to another folder.`,
      );
    }
    throw new StartError(`The data folder ${folder} cannot be opened: ${cause?.message}`);
  }
}
