import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { updateCached } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { useMe } from '../../api/use-me';
import { dateText } from '../../language/figures';
import { starsText, t } from '../../language/words';
import { ConfirmDialog } from '../../ui/dialog';
import { FormError, Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { SubmitButton } from '../../ui/submit-button';
import { downloadOwnData } from './download-own-data';

export function OwnDataPanel(): ReactNode {
  const { stars = 0, erasureRequestedAt, erasedAt } = useMe() ?? {};
  const [isAsking, setAsking] = useState(false);
  const download = useMutation({ networkMode: 'always', mutationFn: downloadOwnData });
  const request = useAction('PUT /api/users/me/erasure', {
    refreshes: ['GET /api/users/me'],
    onSuccess(reply) {
      updateCached('GET /api/users/me', () => reply);
      setAsking(false);
    },
  });
  const set = (requested: boolean): void => void request.run({ body: { requested } });

  return (
    <Panel mt="4" title={t('ownData.title')} description={t('ownData.note')}>
      <Stack gap="3">
        {erasureRequestedAt && (
          <Notice status="info">
            {t('ownData.asked', { date: dateText(erasureRequestedAt) })}
          </Notice>
        )}
        {erasedAt && !erasureRequestedAt && (
          <Notice status="success">{t('ownData.erased', { date: dateText(erasedAt) })}</Notice>
        )}
        <Flex gap="2" wrap="wrap">
          <SubmitButton
            type="button"
            variant="outline"
            isPending={download.isPending}
            onClick={() => download.isPending || download.mutate()}
          >
            <Download /> {t('ownData.download')}
          </SubmitButton>
          <Button
            variant="ghost"
            onClick={() => (erasureRequestedAt ? set(false) : setAsking(true))}
          >
            {erasureRequestedAt ? t('ownData.withdraw') : t('ownData.ask')}
          </Button>
        </Flex>
        <FormError error={download.error ?? (!isAsking && request.error)} />
      </Stack>
      {isAsking && (
        <ConfirmDialog
          danger
          title={t('ownData.ask')}
          submitLabel={t('ownData.ask')}
          isPending={request.isPending}
          error={request.error}
          onSubmit={() => set(true)}
          onClose={() => setAsking(false)}
        >
          <Text>{t('ownData.effect')}</Text>
          {stars > 0 && (
            <Notice status="warning">{t('ownData.unspent', { amount: starsText(stars) })}</Notice>
          )}
        </ConfirmDialog>
      )}
    </Panel>
  );
}
