import { sceneRoutes } from '#shared/contracts/scenes';
import { route } from '../../http/route';
import { readCredits } from '../../scenes/credits';

export const handler = route(sceneRoutes.getCredits, () => readCredits());
