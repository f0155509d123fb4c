import type { SocketEvent } from '#shared/contracts/events';
import { serverNowMs } from '../../base/server-clock';
import { emptyAir, type Air } from '../queue/air';
import { AlertQueue, type Rules } from '../queue/alert-queue';
import type { Clock } from '../queue/clock';
import type { PlayedAlerts } from '../queue/played-alerts';
import type { Bookmark } from './bookmark';
import { Errand } from './errand';
import { Feed } from './feed';
import type { Presence } from './presence';
import { hasStatus, REFUSALS, resume } from './resume';
import { applyEvent, applyState, type Scene } from './scene';
import type { Server } from './server';

const POLL_MS = 2_000;
/** The control room's light goes out without a heartbeat every 15 s. */
const HEARTBEAT_MS = 10_000;
/** A lost push of a theme, layout or control leaves no gap to notice. */
const REFRESH_MS = 60_000;
const READ_REST_MS = 200;
const SAVE_REST_MS = 750;

export interface Picture {
  scene: Scene;
  air: Air;
  link: 'socket' | 'polling';
  /** Whether this page is the one of its OBS that makes the sound. */
  leads: boolean;
  /** Keeps the alert with this key on screen for so long from now. */
  keepAlert: (key: number, durationMs: number) => void;
}

/** The push of a result may be lost, and nothing follows it that would show the gap. */
function awaitsResult(scene: Scene | null): boolean {
  return [scene?.round, scene?.poll].some(
    (contest) => !contest?.finalAt && Date.parse(contest?.countsUntil ?? '') < serverNowMs(),
  );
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
  /** A hidden page has none: OBS slows its timers, and nobody would see what it played. */
  private player?: { queue: AlertQueue; feed: Feed };
  private link: Picture['link'] = 'polling';
  private presence: Presence = { shown: true, leads: true };
  /** It has been hidden, so whatever its OBS showed meanwhile is not to be repeated. */
  private wasHidden = false;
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
    private readonly hasLeader: () => Promise<boolean>,
  ) {
    this.reading = this.errand(READ_REST_MS, () => this.read());
    this.saving = this.errand(SAVE_REST_MS, () => this.save());
  }

  start(): void {
    this.refresh();
    this.every(
      POLL_MS,
      () => (this.link === 'polling' || awaitsResult(this.scene)) && this.refresh(),
    );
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

  /** A page that comes on the stream goes on from where the last leader stopped, as after a reload. */
  setPresence(presence: Presence): void {
    const takesOver = presence.leads && !this.presence.leads;
    const wasShown = this.presence.shown;
    if (presence.shown === wasShown && presence.leads === this.presence.leads) return;
    this.presence = presence;
    this.wasHidden ||= !presence.shown;
    if (this.scene && (takesOver || presence.shown !== wasShown)) {
      this.player?.queue.stop();
      this.player = undefined;
      this.savedProgress = '';
      this.refresh();
      this.saving.request();
    }
    this.publish();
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
    if (!this.player && this.presence.shown) await this.open();
    if (this.stopped) return;
    this.closeSocket ??= this.server.listen(scene.socketUrl, {
      onEvent: (event) => this.hear(event),
      onOpen: () => this.setLink('socket'),
      onClose: () => this.setLink('polling'),
    });
    const { player } = this;
    let more = player && player.feed.cursor < this.lastSeq;
    while (player && more && !this.stopped) {
      const page = await this.server.readFeed(player.feed.cursor);
      if (player !== this.player) return;
      player.feed.takePage(page);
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

  private resume(): Promise<PlayedAlerts> {
    const { bookmark } = this;
    const marks = () => [bookmark.read(), this.wasHidden ? bookmark.readLatest() : null];
    return resume(this.server, marks, this.lastSeq);
  }

  private async open(): Promise<void> {
    const played = await this.resume();
    if (!this.scene || !this.presence.shown) return;
    const queue = new AlertQueue(this.clock, played, rulesOf(this.scene), () => this.publish());
    this.player = { queue, feed: new Feed(played.position.cursor, queue) };
    this.publish();
  }

  private setLink(link: Picture['link']): void {
    if (link === this.link) return;
    this.link = link;
    this.refresh();
    this.publish();
  }

  private hear(event: SocketEvent): void {
    if (!this.scene) return;
    if (event.type === 'alerts_masked') return this.player?.queue.revise(event.alerts);
    if (event.type === 'alerts') {
      this.lastSeq = Math.max(this.lastSeq, event.alerts.at(-1)?.seq ?? 0);
      if (this.player && !this.player.feed.takePush(event.alerts)) this.refresh();
      return;
    }
    const scene = applyEvent(this.scene, event);
    if (scene === this.scene) return;
    // Other events have no version, and may have crossed a read or each other on the way.
    const inStep =
      event.type === 'controls_updated' ||
      event.type === 'contests_updated' ||
      (event.type === 'totals' && event.totals.version <= this.scene.totals.version + 1);
    this.show(scene);
    if (!inStep) this.refresh();
  }

  private show(scene: Scene): Scene {
    this.scene = scene;
    if (this.player) this.player.queue.follow(rulesOf(scene));
    else this.publish();
    return scene;
  }

  private publish(): void {
    if (this.stopped || !this.scene || !(this.player ?? this.closeSocket)) return;
    const { leads } = this.presence;
    const queue = this.player?.queue;
    this.draw({
      scene: this.scene,
      air: queue?.air ?? emptyAir,
      link: this.link,
      leads,
      keepAlert: (key, durationMs) => queue?.keep(key, durationMs),
    });
    if (!queue || !leads) return;

    const { progress } = queue;
    const text = JSON.stringify(progress);
    if (text === this.savedProgress) return;
    this.savedProgress = text;
    this.bookmark.write(progress);
    this.saving.request();
  }

  private async save(): Promise<void> {
    const { player, presence } = this;
    if (player && presence.leads) {
      const lastSeq = await this.server.saveProgress(player.queue.progress);
      if (lastSeq > player.feed.cursor) this.refresh();
    } else if (player) {
      // With no heartbeat's reply to tell it of a lost push, it has to ask.
      this.refresh();
    } else if (this.scene && !presence.shown && !(await this.hasLeader())) {
      // No page of this source is shown. Staff still need to see that it is there, and idle.
      const { position } = await this.resume();
      await this.server.saveProgress({ ...position, onAirSeq: null, waiting: 0 });
    }
  }
}
