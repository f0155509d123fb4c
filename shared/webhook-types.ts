/** What a webhook can ask for, as the Integrations page names it. */
export const webhookTypeLabels = {
  'gift.aired': 'A gift goes on air',
  'milestone.reached': 'A milestone is reached',
  'show.started': 'A show starts',
  'show.ended': 'A show ends',
  'round.started': 'A round starts',
  'round.ended': 'A round ends',
  'poll.opened': 'A poll opens',
  'poll.closed': 'A poll closes',
} as const;

export type WebhookType = keyof typeof webhookTypeLabels;
export const webhookTypes = Object.keys(webhookTypeLabels) as WebhookType[];
