import { Button, Flex, Link, Span, Stack, Text } from '@chakra-ui/react';
import { useRef, useState, type ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import type { PublicGuest } from '#shared/contracts/guests';
import { defaultOverlaySettings, defaultPricing } from '#shared/defaults';
import { limits } from '#shared/limits';
import { formatCount, formatCounted, formatStars, giftCost } from '#shared/money';
import { useMe } from '../../api/use-me';
import { usePublicShow } from '../../api/use-public-show';
import { Avatar } from '../../ui/avatar';
import { FormDialog } from '../../ui/dialog';
import { TextAreaField } from '../../ui/forms/fields';
import { Notice } from '../../ui/notice';
import { IntegerField } from '../../ui/forms/number-fields';
import { readIntegerIn } from '../../ui/forms/number-ranges';
import { CheckboxField } from '../../ui/forms/toggles';
import { tooLong } from '../../ui/forms/too-long';
import { OnAirName } from '../on-air-name/on-air-name';
import { pausedGift } from './paused-gift';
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
  if (stars === 0) return 'Send Stars';
  if (!anonymous) return `Send ${formatCounted(stars, 'Star')}`;
  return (
    <span>
      Send {formatCounted(cost, 'Star')} Total{' '}
      <Span display="block" textStyle="xs" fontWeight="normal">
        ({formatCount(stars)} to recipient + {formatCount(cost - stars)} anonymity fee)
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
  const { value: stars = 0, error: misread } = readIntegerIn(draft.stars, 1, limits.stars);
  const cost = giftCost(stars, anonymous, pricing);
  // A gift that is still out may be the very thing that lowered the balance.
  const isShort = cost > balance && !gift.isPending && !gift.isUnanswered;
  // Only the server knows whether an unanswered gift reached a guest who has left since.
  const hasLeft = show?.guests.every(({ id }) => id !== guest.id) && !gift.isUnanswered;
  const starsError =
    misread ??
    (isShort && `That costs ${formatStars(cost)}, and you have ${formatCount(balance)}.`);

  function submit(): void {
    if (starsError) return starsInput.current?.focus();
    if (tooLong(draft.message, settings.maxMessageLength)) return;
    gift.send({ guestId: guest.id, stars, message: draft.message, anonymous, expectedCost: cost });
  }

  return (
    <FormDialog
      title={`Support ${guest.name}`}
      submitLabel={<SendLabel stars={stars} cost={cost} anonymous={anonymous} />}
      isPending={gift.isPending}
      submitDisabled={hasLeft}
      onSubmit={submit}
      onClose={gift.cancel}
    >
      {hasLeft && (
        <Notice status="warning">
          <bdi>{guest.name}</bdi> has left the show, and cannot be sent stars right now.
        </Notice>
      )}
      <Flex gap="3" align="center" p="3" bg="gold.subtle" borderRadius="l2">
        <Avatar name={guest.name} src={guest.avatarUrl} />
        <div>
          <Text fontWeight="semibold">You have {formatStars(balance)} available.</Text>
          <Text>Enter how many stars you'd like to send.</Text>
        </div>
      </Flex>
      <Stack>
        <IntegerField
          ref={starsInput}
          label="Number of Stars"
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
                Get more stars
              </RouterLink>
            </Link>
          )}
        </Flex>
      </Stack>
      <TextAreaField
        label="Message (optional)"
        maxCharacters={settings.maxMessageLength}
        value={draft.message}
        onChange={(message) => change({ message })}
      />
      <OnAirName anonymous={anonymous} />
      {mayHide && (
        <CheckboxField
          label="Send anonymously"
          hint={`${pricing.starMultiplier}x anonymity fee (recipient gets ${formatStars(stars)})`}
          checked={draft.anonymous}
          onChange={(checked) => change({ anonymous: checked })}
        />
      )}
      {draft.anonymous && !mayHide && (
        <Notice status="warning">
          Anonymous gifts have been turned off, so your name will be shown.
        </Notice>
      )}
      {gift.isUnanswered && (
        <Notice status="warning">
          This gift may not have arrived. Send it again unchanged: it cannot be counted twice.{' '}
          <Link
            as="button"
            type="button"
            color="inherit"
            variant="underline"
            onClick={gift.startAnew}
          >
            Start a new gift instead
          </Link>
        </Notice>
      )}
    </FormDialog>
  );
}
