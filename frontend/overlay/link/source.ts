import type { SocketEvent } from '#shared/contracts/events';
import { ApiError } from '../../base/api-error';
import type { Air } from '../queue/air';
import { AlertQueue, type Rules } from '../queue/alert-queue';
import type { Clock } from '../queue/clock';
import { PlayedAlerts, type Position } from '../queue/played-alerts';
import type { Bookmark } from './bookmark';
import { Errand } from './errand';
import { Feed } from './feed';
import { applyEvent, applyState, type Scene } from './scene';
import type { Server } from './server';

const POLL_MS = 2_000;
/** The control room's light goes out without a heartbeat every 15 s. */
const HEARTBEAT_MS = 10_000;
/** A lost push of a theme, layout or control leaves no gap to notice. */
const REFRESH_MS = 60_000;
const READ_REST_MS = 200;
const SAVE_REST_MS = 750;
/** Answers that a quick retry would not change. */
const REFUSALS = [400, 404, 409];

export interface Picture {
  scene: Scene;
  air: Air;
  link: 'socket' | 'polling';
}

function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof ApiError && statuses.includes(error.status);
}

function rulesOf({ design, settings, controls }: Scene): Rules {
  return {
    controls,
    pace: { tiers: design.tiers, defaultDurationMs: settings.notificationDuration },
  };
}

/** One browser source: keeps its picture true to the server, and the server told of its progress. */
export class Source {
  private scene: Scene | null = null;
  private player?: { queue: AlertQueue; feed: Feed };
  private link: Picture['link'] = 'polling';
  private closeSocket?: () => void;
  private stopped = false;
  private stale = true;
  /** The newest alert that the server is known to have. */
  private lastSeq = 0;
  private savedProgress = '';
  private readonly reading: Errand;
  private readonly saving: Errand;

  constructor(
    private readonly server: Server,
    private readonly clock: Clock,
    private readonly bookmark: Bookmark,
    private readonly draw: (picture: Picture | null) => void,
  ) {
    this.reading = this.errand(READ_REST_MS, () => this.read());
    this.saving = this.errand(SAVE_REST_MS, () => this.save());
  }

  start(): void {
    this.refresh();
    this.every(POLL_MS, () => this.link === 'polling' && this.refresh());
    this.every(REFRESH_MS, () => this.refresh());
    this.every(HEARTBEAT_MS, () => this.saving.request());
  }

  stop(): void {
    this.stopped = true;
    this.reading.stop();
    this.saving.stop();
    this.player?.queue.stop();
    this.closeSocket?.();
    this.draw(null);
  }

  private errand(restMs: number, task: () => Promise<void>): Errand {
    return new Errand(this.clock, restMs, () =>
      task().catch((error: unknown) => {
        if (hasStatus(error, 401)) this.stop();
        else if (!hasStatus(error, ...REFUSALS)) throw error;
      }),
    );
  }

  private every(periodMs: number, task: () => void): void {
    this.clock.after(periodMs, () => {
      if (this.stopped) return;
      task();
      this.every(periodMs, task);
    });
  }

  private refresh(): void {
    this.stale = true;
    this.reading.request();
  }

  /** The state comes first: a pause, clear or ban made while away applies to what was missed. */
  private async read(): Promise<void> {
    const scene = this.stale || !this.scene ? await this.readState() : this.scene;
    const { feed } = this.player ?? (await this.open(scene));
    let more = feed.cursor < this.lastSeq;
    while (more && !this.stopped) {
      const page = await this.server.readFeed(feed.cursor);
      feed.takePage(page);
      more = page.more;
    }
  }

  private async readState(): Promise<Scene> {
    this.stale = false;
    const state = await this.server.readState().catch((error: unknown) => {
      this.stale = true;
      throw error;
    });
    this.lastSeq = Math.max(this.lastSeq, state.lastSeq);
    return this.show(applyState(this.scene, state));
  }

  private async open(scene: Scene): Promise<{ feed: Feed }> {
    const bookmark = this.bookmark.read();
    const known = bookmark && bookmark.cursor <= scene.lastSeq ? [bookmark] : [];
    const saved = await this.server.openSource().catch((error: unknown): Position => {
      // The server refuses this source's name, or has too many: play on without its memory.
      if (hasStatus(error, ...REFUSALS)) return known[0] ?? { cursor: scene.lastSeq, played: [] };
      throw error;
    });
    const played = new PlayedAlerts(saved, ...known);
    const queue = new AlertQueue(this.clock, played, rulesOf(scene), () => this.publish());
    this.player = { queue, feed: new Feed(played.position.cursor, queue) };
    this.closeSocket = this.server.listen(scene.socketUrl, {
      onEvent: (event) => this.hear(event),
      onOpen: () => this.setLink('socket'),
      onClose: () => this.setLink('polling'),
    });
    this.publish();
    return this.player;
  }

  private setLink(link: Picture['link']): void {
    if (link === this.link) return;
    this.link = link;
    this.refresh();
    this.publish();
  }

  private hear(event: SocketEvent): void {
    if (!this.scene || !this.player) return;
    if (event.type === 'alerts_masked') return this.player.queue.revise(event.alerts);
    if (event.type === 'alerts') {
      this.lastSeq = Math.max(this.lastSeq, event.alerts.at(-1)?.seq ?? 0);
      if (!this.player.feed.takePush(event.alerts)) this.refresh();
      return;
    }
    const scene = applyEvent(this.scene, event);
    if (scene === this.scene) return;
    // Other events have no version, and may have crossed a read or each other on the way.
    const inStep =
      event.type === 'controls_updated' ||
      (event.type === 'totals' && event.totals.version <= this.scene.totals.version + 1);
    this.show(scene);
    if (!inStep) this.refresh();
  }

  private show(scene: Scene): Scene {
    this.scene = scene;
    if (this.player) this.player.queue.follow(rulesOf(scene));
    return scene;
  }

  private publish(): void {
    if (this.stopped || !this.scene || !this.player) return;
    const { air, progress } = this.player.queue;
    this.draw({ scene: this.scene, air, link: this.link });

    const text = JSON.stringify(progress);
    if (text === this.savedProgress) return;
    this.savedProgress = text;
    this.bookmark.write(progress);
    this.saving.request();
  }

  private async save(): Promise<void> {
    if (!this.player) return;
    const lastSeq = await this.server.saveProgress(this.player.queue.progress);
    if (lastSeq > this.player.feed.cursor) this.refresh();
  }
}
