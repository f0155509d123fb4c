import { paymentRoutes } from '#shared/contracts/payments';
import { route } from '../../http/route';
import { readPublicShow } from '../../shows/public-show';
import { dressTipPage, fetchShell } from '../../shows/tip-page';

export const handler = route(paymentRoutes.getTipPage, async ({ query }) => {
  const [shell, show] = await Promise.all([fetchShell(), readPublicShow()]);
  return { html: dressTipPage(shell, show, query.to) };
});
