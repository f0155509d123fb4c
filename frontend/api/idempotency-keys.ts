import { stored } from '../base/stored';
import { newKey } from './new-key';

/** After this long, the same request from a new form is more likely a new wish than a retry. */
const KEPT_MS = 15 * 60_000;

interface KeptKey {
  request: string;
  key: string;
  seen?: number;
  sentAtMs: number;
}

const saved = stored<KeptKey[]>('sessionStorage', 'unanswered-keys');
let kept = saved.read() ?? [];

function keep(keys: KeptKey[]): void {
  kept = keys.filter(isRecent);
  saved.write(kept);
}

function isRecent({ sentAtMs }: KeptKey): boolean {
  return Date.now() - sentAtMs < KEPT_MS;
}

/**
 * One form's keys for requests that have had no answer. Within the form, the same request is always
 * a retry. A later form, also after a reload, inherits the key only for a while, and only if `seen`
 * is the same: a figure on screen that the request would have moved.
 */
export class FormKeys {
  private readonly own = new Map<string, string>();

  find(request: string, seen?: number): string | undefined {
    const inherited = kept.find(
      (each) => each.request === request && each.seen === seen && isRecent(each),
    );
    return this.own.get(request) ?? inherited?.key;
  }

  /** The key to send now. */
  take(request: string, seen?: number): string {
    const key = this.find(request, seen) ?? newKey();
    const first = kept.find((each) => each.key === key) ?? { request, key, seen };
    this.own.set(request, key);
    keep([...kept.filter((each) => each.request !== request), { ...first, sentAtMs: Date.now() }]);
    return key;
  }

  /** The request has been answered, so the next one like it is a new action. */
  resolve(request: string): void {
    this.own.delete(request);
    keep(kept.filter((each) => each.request !== request));
  }
}
