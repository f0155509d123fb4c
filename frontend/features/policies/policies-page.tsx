import { Box, Link, Stack, Text } from '@chakra-ui/react';
import { useEffect, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useApi } from '../../api/queries';
import { t } from '../../language/words';
import { PageHeader } from '../../ui/page-header';
import { Panel } from '../../ui/panel';
import { Loaded } from '../../ui/states';

function Policy({
  id,
  title,
  children,
}: {
  id: string;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Panel id={id} title={title}>
      <Text whiteSpace="pre-line" overflowWrap="anywhere" color={children ? 'fg' : 'fg.muted'}>
        {children || t('policies.unpublished')}
      </Text>
    </Panel>
  );
}

export default function PoliciesPage(): ReactNode {
  const query = useApi('GET /api/public/policies');
  const { hash } = useLocation();

  // The browser looks for the linked section before its text has arrived.
  useEffect(() => {
    if (query.isSuccess && hash) document.getElementById(hash.slice(1))?.scrollIntoView();
  }, [query.isSuccess, hash]);

  return (
    <Box maxW="3xl" mx="auto">
      <PageHeader title={t('policies.title')} subtitle={t('policies.subtitle')} />
      <Loaded query={query} failure={t('policies.failed')}>
        {({ policies: { terms, refundPolicy, privacyNotice, legalNotice, contactEmail } }) => (
          <Stack gap="4">
            <Policy id="terms" title={t('policies.terms')}>
              {terms}
            </Policy>
            <Policy id="refunds" title={t('policies.refunds')}>
              {refundPolicy}
            </Policy>
            <Policy id="privacy" title={t('policies.privacy')}>
              {privacyNotice}
            </Policy>
            {legalNotice && (
              <Policy id="legal" title={t('policies.legal')}>
                {legalNotice}
              </Policy>
            )}
            <Policy id="contact" title={t('policies.contact')}>
              {contactEmail && (
                <Link href={`mailto:${contactEmail}`} variant="underline">
                  {contactEmail}
                </Link>
              )}
            </Policy>
          </Stack>
        )}
      </Loaded>
    </Box>
  );
}
