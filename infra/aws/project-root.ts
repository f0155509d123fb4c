import { fileURLToPath } from 'node:url';

/** The checkout, or the installed package. */
export const projectRoot = fileURLToPath(new URL('../..', import.meta.url));
