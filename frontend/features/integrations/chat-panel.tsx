import { Box, SimpleGrid } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { ChatTopic } from '#shared/contracts/chat';
import { CopyField } from '../../ui/forms/copy-field';
import { SelectField } from '../../ui/forms/fields';
import { Panel } from '../../ui/panel';

const BOTS = {
  Nightbot: (name: string, url: string) => `!commands add ${name} $(urlfetch ${url})`,
  StreamElements: (name: string, url: string) => `!command add ${name} $(customapi ${url})`,
  'Another bot': (_: string, url: string) => url,
};
type Bot = keyof typeof BOTS;

const COMMANDS: Record<ChatTopic, string> = {
  link: '!tip',
  score: '!score',
  goal: '!goal',
  round: '!round',
};

function Command({ topic, bot }: { topic: ChatTopic; bot: Bot }): ReactNode {
  const url = `${location.origin}/api/public/text/${topic}`;
  const { data: line } = useQuery({
    queryKey: [url],
    queryFn: () => fetch(url).then((reply) => (reply.ok ? reply.text() : '')),
  });
  return (
    <CopyField
      label={COMMANDS[topic]}
      value={BOTS[bot](COMMANDS[topic], url)}
      hint={
        <Box as="span" overflowWrap="anywhere">
          {line ? (
            <>
              Says now: <bdi>{line}</bdi>
            </>
          ) : (
            '\u00A0'
          )}
        </Box>
      }
    />
  );
}

export function ChatPanel(): ReactNode {
  const [bot, setBot] = useState<Bot>('Nightbot');
  return (
    <Panel
      title="Chat commands"
      description={
        bot === 'Another bot'
          ? 'Have the bot fetch an address and say its one line of text.'
          : 'Paste each line into your chat once, as the channel’s owner or a moderator.'
      }
      actions={
        <SelectField
          label="Chat bot"
          hideLabel
          size="sm"
          value={bot}
          onChange={setBot}
          options={(Object.keys(BOTS) as Bot[]).map((value) => ({ value, label: value }))}
        />
      }
    >
      <SimpleGrid columns={{ base: 1, md: 2 }} gap="4">
        {(Object.keys(COMMANDS) as ChatTopic[]).map((topic) => (
          <Command key={topic} topic={topic} bot={bot} />
        ))}
      </SimpleGrid>
    </Panel>
  );
}
