import { Button, Flex, Link, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { LANGUAGES, type Language } from '#shared/languages';
import { toast } from '../../ui/toast';

const lists: Record<Language, () => Promise<{ default: string[] }>> = {
  en: () => import('naughty-words/en.json'),
  de: () => import('naughty-words/de.json'),
  es: () => import('naughty-words/es.json'),
  fr: () => import('naughty-words/fr.json'),
  pt: () => import('naughty-words/pt.json'),
  ja: () => import('naughty-words/ja.json'),
};
const names = new Intl.DisplayNames('en', { type: 'language' });

const SOURCE = 'https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words';
const LICENCE = 'https://creativecommons.org/licenses/by/4.0/';
const outside = { target: '_blank', rel: 'noreferrer', variant: 'underline' } as const;

/** A list opens for editing first: each has words that some shows use in earnest. */
export function StarterLists({ onPick }: { onPick: (list: string) => void }): ReactNode {
  const open = (language: Language): Promise<unknown> =>
    lists[language]().then(
      ({ default: words }) => onPick(words.join('\n')),
      (error: unknown) => toast.error(error, 'Failed to load the list'),
    );
  return (
    <Stack gap="1.5">
      <Flex role="group" aria-label="Starter lists" align="center" gap="2" wrap="wrap">
        <Text textStyle="sm" fontWeight="medium" w="full">
          Starter lists
        </Text>
        {LANGUAGES.map((language) => (
          <Button key={language} size="xs" variant="outline" onClick={() => void open(language)}>
            {names.of(language)}
          </Button>
        ))}
      </Flex>
      <Text textStyle="xs" color="fg.muted">
        You can edit one before you add it. By{' '}
        <Link href={SOURCE} {...outside}>
          Shutterstock and contributors
        </Link>
        , under{' '}
        <Link href={LICENCE} {...outside}>
          CC BY 4.0
        </Link>
        .
      </Text>
    </Stack>
  );
}
