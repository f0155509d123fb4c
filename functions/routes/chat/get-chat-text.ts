import { chatRoutes } from '#shared/contracts/chat';
import { chatLine } from '../../chat/chat-line';
import { route } from '../../http/route';
import { readPublicShow } from '../../shows/public-show';

export const handler = route(chatRoutes.getChatText, async ({ params }) => ({
  text: chatLine(params.topic, await readPublicShow()),
}));
