import { Button, Flex, Link, Span, Stack, Text } from '@chakra-ui/react';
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
import { tooLong } from '../../ui/forms/too-long';
import { OnAirName } from '../on-air-name/on-air-name';
import { pausedGift } from './paused-gift';
import { readStars } from './read-stars';
import { useSendGift } from './use-send-gift';

const PRESET_STARS = [10, 50, 100, 500];

function SendLabel({
  stars,
  cost,
  anonymous,
}: {
  stars: number;
  cost: number;
  anonymous: boolean;
}): ReactNode {
  if (stars === 0) return t('giving.sendAny');
  if (!anonymous) return t('giving.send', { count: stars });
  return (
    <span>
      {t('giving.sendTotal', { cost })}{' '}
      <Span display="block" textStyle="xs" fontWeight="normal">
        {t('giving.split', { count: stars, fee: cost - stars })}
      </Span>
    </span>
  );
}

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
  const { draft, change, ...gift } = useSendGift(guest, onClose);
  // A gift that was begun as anonymous on another page stays so.
  const [beganAnonymous] = useState(draft.anonymous);

  const mayHide = (offersAnonymity || beganAnonymous) && settings.allowAnonymousDonations;
  const anonymous = mayHide && draft.anonymous;
  const { value: stars = 0, error: misread } = readStars(draft.stars);
  const cost = giftCost(stars, anonymous, pricing);
  // A gift that is still out may be the very thing that lowered the balance.
  const isShort = cost > balance && !gift.isPending && !gift.isUnanswered;
  // Only the server knows whether an unanswered gift reached a guest who has left since.
  const hasLeft = show?.guests.every(({ id }) => id !== guest.id) && !gift.isUnanswered;
  const starsError = misread ?? (isShort && t('giving.short', { cost: starsText(cost), balance }));

  function submit(): void {
    if (starsError) return starsInput.current?.focus();
    if (tooLong(draft.message, settings.maxMessageLength)) return;
    gift.send({ guestId: guest.id, stars, message: draft.message, anonymous, expectedCost: cost });
  }

  return (
    <FormDialog
      title={t('giving.title', { name: guest.name })}
      submitLabel={<SendLabel stars={stars} cost={cost} anonymous={anonymous} />}
      isPending={gift.isPending}
      submitDisabled={hasLeft}
      onSubmit={submit}
      onClose={gift.cancel}
    >
      {hasLeft && (
        <Notice status="warning">
          {rich('giving.guestLeft', { name: <bdi>{guest.name}</bdi> })}
        </Notice>
      )}
      <Flex gap="3" align="center" p="3" bg="gold.subtle" borderRadius="l2">
        <Avatar name={guest.name} src={guest.avatarUrl} />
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
        <Flex gap="2" wrap="wrap" align="center">
          {PRESET_STARS.filter((preset) => giftCost(preset, anonymous, pricing) <= balance).map(
            (preset) => (
              <Button
                key={preset}
                size="xs"
                px="3.5"
                variant={preset === stars ? 'surface' : 'outline'}
                aria-pressed={preset === stars}
                onClick={() => change({ stars: String(preset) })}
              >
                {preset}
              </Button>
            ),
          )}
          {isShort && (
            <Link asChild ms="auto" minH="8" variant="underline" fontWeight="semibold">
              <RouterLink to="/store" onClick={() => pausedGift.write(guest)}>
                {t('giving.getMore')}
              </RouterLink>
            </Link>
          )}
        </Flex>
      </Stack>
      <TextAreaField
        label={t('giving.message')}
        maxCharacters={settings.maxMessageLength}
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
