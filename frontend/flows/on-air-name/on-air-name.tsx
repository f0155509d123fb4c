import { Box, Button, Flex, Span, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useMe } from '../../api/use-me';
import { senderName } from '../../language/default-texts';
import { rich, t } from '../../language/words';
import { OnAirNameDialog } from './on-air-name-dialog';

/** The name that a gift will carry, with a way to change it before sending. */
export function OnAirName({ anonymous }: { anonymous: boolean }): ReactNode {
  const me = useMe();
  const [isChoosing, setChoosing] = useState(false);
  if (!me) return null;

  const isNameless = !anonymous && me.nameSource === 'placeholder';
  const name = (
    <Span fontWeight="semibold" translate="no">
      <bdi>{anonymous ? t('default.anonymous') : senderName(me.username)}</bdi>
    </Span>
  );
  return (
    <Flex gap="3" align="center" minH="12" px="3" py="1.5" borderWidth="1px" borderRadius="l2">
      <Box flex="1" minW="0" overflowWrap="anywhere">
        <Text>{rich('name.onAirAs', { name })}</Text>
        {isNameless && (
          <Text textStyle="xs" color="fg.muted">
            {t('name.whoToThank')}
          </Text>
        )}
      </Box>
      {!anonymous && (
        <Button
          size="sm"
          px="3"
          variant={isNameless ? 'surface' : 'ghost'}
          onClick={() => setChoosing(true)}
        >
          {isNameless ? t('name.choose') : t('name.change')}
        </Button>
      )}
      {isChoosing && <OnAirNameDialog user={me} onClose={() => setChoosing(false)} />}
    </Flex>
  );
}
