import type { Box } from '#shared/contracts/overlay';
import type { Boxes } from './geometry';

export interface Cards {
  count: number;
  /** Nameplates. */
  slim: boolean;
  withCodes: boolean;
}

/** Where a preset would like things to stand. Its parts may overlap: the earlier one then stays. */
export interface Plan {
  /** No part that is placed automatically covers these. */
  faces: Box[];
  /** In seat order. */
  cards: Box[];
  parts: Boxes;
}
