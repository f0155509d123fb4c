import { Flex, Link, Stack, Text } from '@chakra-ui/react';
import { useRef, useState, type ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import type { PublicGuest } from '#shared/contracts/guests';
import { defaultOverlaySettings, defaultPricing } from '#shared/defaults';
import { giftCost } from '#shared/money';
import { useMe } from '../../api/use-me';
import { usePublicShow } from '../../api/use-public-show';
import { rich, starsText, t } from '../../language/words';
import { Avatar } from '../../ui/avatar';
import { FormDialog } from '../../ui/dialog';
import { TextAreaField } from '../../ui/forms/fields';
import { Notice } from '../../ui/notice';
import { IntegerField } from '../../ui/forms/number-fields';
import { CheckboxField } from '../../ui/forms/toggles';
import { messageRoom } from '../gift-terms/message-room';
import { firstStars } from '../gift-terms/presets';
import { findTarget, recipientLabel, targetsOf, tooFewToSplit } from '../gift-terms/targets';
import { openVote } from '../gift-terms/vote';
import { OnAirName } from '../on-air-name/on-air-name';
import { RoundLine, VoteField } from './gift-contests';
import { GiftPresets } from './gift-presets';
import { pausedGift } from './paused-gift';
import { readStars } from './read-stars';
import { RecipientField } from './recipient-field';
import { SendLabel } from './send-label';
import { useSendGift } from './use-send-gift';

const TITLES = { panel: 'tip.supportPanel', show: 'tip.supportShow' } as const;

interface SupportDialogProps {
  guest: PublicGuest;
  offersAnonymity: boolean;
  onClose: () => void;
}

export function SupportDialog({ guest, offersAnonymity, onClose }: SupportDialogProps): ReactNode {
  const balance = useMe()?.stars ?? 0;
  const show = usePublicShow().data;
  const { pricing = defaultPricing, settings = defaultOverlaySettings } = show ?? {};
  const starsInput = useRef<HTMLInputElement>(null);
  const { draft, change, ...gift } = useSendGift(guest, show && firstStars(show, balance), onClose);
  // A gift that was begun as anonymous on another page stays so.
  const [beganAnonymous] = useState(draft.anonymous);

  const { recipient } = draft;
  const target = show && findTarget(targetsOf(show), recipient ?? guest.id);
  const name = recipient ? recipientLabel(recipient) : guest.name;
  const mayHide = (offersAnonymity || beganAnonymous) && settings.allowAnonymousDonations;
  const anonymous = mayHide && draft.anonymous;
  const { value: stars = 0, error: misread } = readStars(draft.stars);
  const cost = giftCost(stars, anonymous, pricing);
  // A gift that is still out may be the very thing that lowered the balance.
  const isShort = cost > balance && !gift.isPending && !gift.isUnanswered;
  // Only the server knows whether an unanswered gift reached a guest who has left since.
  const hasLeft = show && !target && !gift.isUnanswered;
  const starsError =
    misread ??
    (show && tooFewToSplit(target, stars, show)) ??
    (isShort && t('giving.short', { cost: starsText(cost), balance }));
  const room = show && messageRoom(draft.message, stars || Infinity, show);
  const vote = show && openVote(show, draft.optionId);

  function submit(): void {
    if (starsError) return starsInput.current?.focus();
    // A gift that may have arrived is repeated as it was, whatever the rules are by now.
    if (room?.problem && !gift.isUnanswered) return;
    const address = recipient ? { recipient } : { guestId: guest.id };
    const { message } = draft;
    gift.send({ ...address, stars, message, anonymous, optionId: vote?.id, expectedCost: cost });
  }

  return (
    <FormDialog
      title={recipient ? t(TITLES[recipient]) : t('giving.title', { name })}
      submitLabel={<SendLabel stars={stars} cost={cost} anonymous={anonymous} />}
      isPending={gift.isPending}
      submitDisabled={hasLeft}
      onSubmit={submit}
      onClose={gift.cancel}
    >
      {hasLeft && (
        <Notice status="warning">{rich('giving.guestLeft', { name: <bdi>{name}</bdi> })}</Notice>
      )}
      {show?.late && target && <Notice status="info">{t('tip.late')}</Notice>}
      {show?.round && <RoundLine round={show.round} targetId={recipient ?? guest.id} />}
      <Flex gap="3" align="center" p="3" bg="gold.subtle" borderRadius="l2">
        {!recipient && <Avatar name={guest.name} src={guest.avatarUrl} />}
        <div>
          <Text fontWeight="semibold">{t('giving.available', { count: balance })}</Text>
          <Text>{t('giving.howMany')}</Text>
        </div>
      </Flex>
      <Stack>
        <IntegerField
          ref={starsInput}
          label={t('giving.number')}
          required
          value={draft.stars}
          error={starsError}
          onFocus={(event) => event.target.select()}
          onChange={(typed) => change({ stars: typed })}
        />
        {show && (
          <GiftPresets
            show={show}
            stars={stars}
            onChoose={(preset) => change({ stars: String(preset) })}
          />
        )}
        {isShort && (
          <Link asChild alignSelf="end" minH="8" variant="underline" fontWeight="semibold">
            <RouterLink to="/store" onClick={() => pausedGift.write(guest)}>
              {t('giving.getMore')}
            </RouterLink>
          </Link>
        )}
      </Stack>
      {show && (
        <RecipientField
          show={show}
          guest={guest}
          recipient={recipient}
          onChange={(to) => change({ recipient: to })}
        />
      )}
      {show && (
        <VoteField
          show={show}
          optionId={draft.optionId}
          onChange={(optionId) => change({ optionId })}
        />
      )}
      <TextAreaField
        label={t('giving.message')}
        maxCharacters={room ? room.maxCharacters || undefined : settings.maxMessageLength}
        hint={room?.hint}
        error={room?.problem}
        value={draft.message}
        onChange={(message) => change({ message })}
      />
      <OnAirName anonymous={anonymous} />
      {mayHide && (
        <CheckboxField
          label={t('giving.anonymously')}
          hint={t('giving.fee', { multiplier: pricing.starMultiplier, count: stars })}
          checked={draft.anonymous}
          onChange={(checked) => change({ anonymous: checked })}
        />
      )}
      {draft.anonymous && !mayHide && <Notice status="warning">{t('giving.anonymityOff')}</Notice>}
      {gift.isUnanswered && (
        <Notice status="warning">
          {t('giving.unanswered')}{' '}
          <Link
            as="button"
            type="button"
            color="inherit"
            variant="underline"
            onClick={gift.startAnew}
          >
            {t('giving.startAnew')}
          </Link>
        </Notice>
      )}
    </FormDialog>
  );
}
