import { buildWeb, webDirFor } from '../../../infra/local/web-build';

export default function buildOnce(): Promise<void> {
  return buildWeb(webDirFor(false), false);
}
