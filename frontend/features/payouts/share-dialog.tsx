import { useState, type ReactNode } from 'react';
import type { Due } from '#shared/contracts/payouts';
import { formatStars } from '#shared/money';
import { dueCents } from '#shared/owed';
import { useAction } from '../../api/use-action';
import { FormDialog } from '../../ui/dialog';
import { FigureLines } from '../../ui/figures';
import { IntegerField } from '../../ui/forms/number-fields';
import { readShare } from '../../ui/forms/number-ranges';
import { useDraft } from '../../ui/forms/use-draft';
import { firstScope, hasEarlierGifts } from '../../flows/paying-guests/owed-now';
import { ShareScopeField, type ShareScope } from '../../flows/paying-guests/share-scope-field';
import { ShareWarning } from '../../flows/paying-guests/share-warning';
import { toast } from '../../ui/toast';
import { formatAmount } from '../../ui/amounts';

export function ShareDialog({ due, onClose }: { due: Due; onClose: () => void }): ReactNode {
  const { id, name, sharePercent = 100 } = due.guest;
  const draft = useDraft<{ share: string; scope: ShareScope }>({
    share: String(sharePercent),
    scope: firstScope(due.guest, due),
  });
  const [submitted, setSubmitted] = useState(false);
  const { run, isPending, error } = useAction('PATCH /api/guest-history/{id}/profile', {
    refreshes: ['GET /api/admin/payouts'],
    onSuccess({ guest }) {
      toast.success(`${name}'s share is now ${guest.sharePercent}%`);
      onClose();
    },
  });
  const share = readShare(draft.values.share);

  function submit(): void {
    setSubmitted(true);
    if (!draft.isEdited) onClose();
    else if (!share.error)
      void run({
        params: { id },
        body: { sharePercent: share.value, shareAppliesTo: draft.values.scope },
      });
  }

  return (
    <FormDialog
      title={`Share for ${name}`}
      submitLabel="Save share"
      isPending={isPending}
      error={error}
      failure="Failed to update guest"
      onSubmit={submit}
      onClose={onClose}
    >
      <IntegerField
        label="Share of the stars' value"
        endElement="%"
        {...draft.bind('share')}
        error={submitted && share.error}
      />
      {hasEarlierGifts(due.guest, due) && <ShareScopeField {...draft.bind('scope')} />}
      {(due.valueMillicents > 0 || due.amountCents > 0) && (
        <FigureLines
          figures={[
            {
              label: due.stars > 0 ? `Due now for ${formatStars(due.stars)}` : 'Due now',
              value: formatAmount(due.amountCents),
            },
          ]}
          total={{
            label: 'Due at this share',
            value:
              share.value === undefined
                ? '–'
                : formatAmount(
                    draft.values.scope === 'future'
                      ? due.amountCents
                      : dueCents({ valueMillicents: due.valueMillicents }, share.value),
                  ),
          }}
        />
      )}
      {share.value !== undefined && <ShareWarning sharePercent={share.value} />}
    </FormDialog>
  );
}
