import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { ErasureRequestsNotice } from '../../flows/erasing/erasure-requests-notice';
import { WebhookOffNotice } from '../../flows/webhooks/webhook-off-notice';
import { PageHeader } from '../../ui/page-header';
import { Loading } from '../../ui/states';
import { DashboardTabs } from './dashboard-tabs';
import { DemoWelcome } from '../../features/set-up/demo-welcome';
import { SetUpChecklist, ShowChecklistButton } from '../../features/set-up/set-up-checklist';
import { StripeRefusalNotice } from '../../features/set-up/stripe-refusal-notice';

export default function AdminDashboardPage(): ReactNode {
  const { data, isFetched } = useApi('GET /api/admin/set-up');
  const setUp = data?.setUp;
  return (
    <>
      <PageHeader title="Admin Dashboard" actions={setUp?.dismissed && <ShowChecklistButton />} />
      {setUp?.stripeRefusal && <StripeRefusalNotice {...setUp.stripeRefusal} />}
      <WebhookOffNotice mb="5" />
      <ErasureRequestsNotice />
      {setUp?.demo && <DemoWelcome />}
      {setUp && !setUp.dismissed && <SetUpChecklist setUp={setUp} />}
      {/* Waiting keeps the checklist from pushing the tabs down under the pointer. */}
      {isFetched ? <DashboardTabs /> : <Loading />}
    </>
  );
}
