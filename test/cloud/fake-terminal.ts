import { PassThrough, Writable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';

export const keys = { enter: '\r', clearLine: '\x15', interrupt: '\x03' };

/**
 * Someone who waits for each text in turn to appear, and then presses its keys. With no script,
 * there is no terminal.
 */
export function fakeTerminal(script) {
  const input = Object.assign(new PassThrough(), { isTTY: Boolean(script), setRawMode() {} });
  const steps = [...(script ?? [])];
  let [shown, unanswered] = ['', ''];
  const output = new Writable({
    write(chunk, _encoding, done) {
      const text = stripVTControlCharacters(String(chunk));
      shown += text;
      unanswered += text;
      if (steps.length > 0 && unanswered.includes(steps[0][0])) {
        const [, typed] = steps.shift();
        unanswered = '';
        setImmediate(() => input.write(typed));
      }
      done();
    },
  });
  return { input, output: Object.assign(output, { columns: 400 }), shown: () => shown };
}
